<!-- Five dice, each held or let go with a tap. -->
<script lang="ts">
  import { t } from '../../lib/text.svelte';
  import Die from './Die.svelte';

  interface Props {
    dice: readonly number[];
    held: readonly boolean[];
    throws: readonly number[];
    ready: boolean;
    ontoggle: (position: number) => void;
  }

  let { dice, held, throws, ready, ontoggle }: Props = $props();
</script>

<div class="tray" role="group" aria-label={t('board-dice')}>
  {#each dice as face, at (at)}
    <button
      type="button"
      data-die={at}
      aria-label={t('board-die', { position: at + 1, face })}
      aria-pressed={held[at] ?? false}
      aria-disabled={!ready}
      aria-keyshortcuts={String(at + 1)}
      onclick={() => ready && ontoggle(at)}
    >
      <span class="body"><Die {face} throws={throws[at] ?? 0} position={at} /></span>
      <span class="caption" aria-hidden="true">{t('board-held')}</span>
    </button>
  {/each}
</div>

<style>
  .tray {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 5.25rem));
    justify-content: center;
    gap: clamp(0.5rem, 2cqw, 1.125rem);
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px 0 0;
    border: 0;
    border-radius: var(--radius-md);
    background: none;
  }
  button[aria-disabled='true'] {
    cursor: default;
  }
  .body {
    border-radius: 19%;
    outline: 3px solid transparent;
    outline-offset: 1px;
    transition:
      translate var(--quick),
      outline-color var(--quick);
  }
  .caption {
    visibility: hidden;
    color: var(--brass-light);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 1.1;
  }
  [aria-pressed='true'] .body {
    outline-color: var(--brass-light);
    translate: 0 -5px;
  }
  [aria-pressed='true'] .caption {
    visibility: visible;
    color: var(--on-baize);
  }
</style>
