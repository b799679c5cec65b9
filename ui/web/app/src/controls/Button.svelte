<!-- A button, or with `href` a link that looks like one. With no children, `label` names its icon. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props extends HTMLButtonAttributes {
    /** `brass` and `felt` are the primary and the plain button on baize. */
    kind?: 'plain' | 'primary' | 'quiet' | 'danger' | 'brass' | 'felt';
    icon?: IconName;
    label?: string;
    href?: string;
    wide?: boolean;
  }

  let { kind = 'plain', icon, label, href, wide = false, children, ...rest }: Props = $props();
  const classes = $derived(['button', kind, { wide, square: !children }]);
</script>

{#snippet content()}
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
{/snippet}

{#if href !== undefined}
  <a class={classes} {href} aria-label={label} title={label}>{@render content()}</a>
{:else}
  <button type="button" class={classes} aria-label={label} title={label} {...rest}>
    {@render content()}
  </button>
{/if}

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--tap);
    min-height: var(--tap);
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--edge, transparent);
    border-radius: var(--radius-md);
    background: var(--fill);
    color: var(--ink);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    user-select: none;
    transition:
      background-color var(--quick),
      translate var(--quick);
  }

  @media (hover: hover) {
    .button:hover:not(:disabled) {
      background: var(--fill-hover);
    }
  }

  .button:active:not(:disabled) {
    translate: 0 1px;
  }

  .button:disabled {
    opacity: 0.45;
  }

  .plain,
  .danger {
    --fill: var(--surface);
    --fill-hover: var(--surface-hover);
    --edge: color-mix(in srgb, var(--line-strong) 45%, var(--line));
    box-shadow: var(--shadow-1);
  }

  .danger {
    --fill-hover: var(--bad-wash);
    color: var(--bad);
  }

  .primary {
    --fill: var(--accent-fill);
    --fill-hover: var(--accent-fill-hover);
    color: var(--on-accent);
    box-shadow:
      inset 0 1px 0 rgb(255 255 255 / 0.14),
      var(--shadow-1);
  }

  .quiet {
    --fill: transparent;
    --fill-hover: var(--surface-hover);
    padding-inline: var(--space-3);
    color: var(--ink-soft);
    font-weight: 500;
  }

  .brass {
    --fill: var(--brass-light);
    --fill-hover: #f6e0a6;
    --focus: var(--ivory);
    color: var(--walnut-dark);
    box-shadow: 0 2px 0 var(--brass-dark);
  }

  .felt {
    --fill: var(--baize-dark);
    --fill-hover: #0c2e24;
    --edge: rgb(248 241 224 / 0.35);
    --focus: var(--brass-light);
    color: var(--on-baize);
  }

  .wide {
    width: 100%;
  }

  .square {
    flex: none;
    padding: 0;
    font-size: 1.1em;
  }
</style>
