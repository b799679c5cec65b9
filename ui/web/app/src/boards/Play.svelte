<!-- A button on the baize. While it must wait it keeps the focus, which a disabled button would lose. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../controls/Button.svelte';
  import { t } from '../lib/text.svelte';
  import type { Worth } from './worth';

  interface Props {
    action: string;
    ready: boolean;
    onplay: () => void;
    main?: boolean;
    first?: boolean;
    key?: string | undefined;
    worth?: Worth | undefined;
    children: Snippet;
  }

  let { action, ready, onplay, main = false, first = false, key, worth, children }: Props = $props();
</script>

<span class={['play', { waiting: !ready, best: worth?.best }]}>
  <Button
    wide
    kind={main ? 'brass' : 'felt'}
    data-action={action}
    data-first={first || undefined}
    aria-disabled={!ready}
    aria-keyshortcuts={key}
    onclick={() => ready && onplay()}
  >
    <span class="words">
      <span>{@render children()}</span>
      {#if worth}
        <small class="figures">
          {#if worth.best}<span role="img" aria-label={t('board-best')}>★</span>{/if}
          {worth.text}
        </small>
      {/if}
    </span>
    {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
  </Button>
</span>

<style>
  .play {
    position: relative;
    display: grid;
    flex: 1 1 0;
    min-width: min-content;
    border-radius: var(--radius-md);
    transition: opacity var(--quick);
  }
  .play > :global(.button) {
    padding-inline: var(--space-2);
  }
  .waiting {
    opacity: 0.5;
  }
  .waiting > :global(.button) {
    cursor: default;
  }
  .best {
    box-shadow:
      0 0 0 2px var(--baize-dark),
      0 0 0 4px var(--ivory);
  }
  .words {
    display: grid;
  }
  small {
    font-size: var(--text-xs);
  }
  kbd {
    display: none;
    position: absolute;
    top: 3px;
    right: 6px;
    font: 500 0.625rem var(--font-body);
  }

  @media (hover: hover) and (min-width: 40rem) {
    kbd {
      display: block;
    }
  }
</style>
