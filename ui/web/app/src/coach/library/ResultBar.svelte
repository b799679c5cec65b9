<!-- How some games ended: Black's wins, the draws, and White's wins. -->
<script lang="ts">
  import { percentText } from '../../boards/words';
  import type { ExploredMove } from '../../generated/library';
  import { t } from '../../lib/text.svelte';

  let { outcomes, mover }: { outcomes: ExploredMove; mover: number } = $props();

  /** A narrower part has no room for its figure. */
  const LABELLED_FROM = 0.2;
  const { wins, draws, losses } = $derived(outcomes);
  const counts = $derived(
    mover === 0 ? { black: wins, draws, white: losses } : { black: losses, draws, white: wins },
  );
  const decided = $derived(wins + draws + losses);
</script>

{#if decided > 0}
  <div role="img" aria-label={t('library-results', counts)} title={t('library-results', counts)}>
    {#each Object.entries(counts) as [side, count] (side)}
      <span class={side} style:flex-grow={count}>
        {count / decided >= LABELLED_FROM ? percentText(count / decided) : ''}
      </span>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
    font-size: var(--text-xs);
    line-height: 1.125rem;
    text-align: center;
  }
  span {
    flex-basis: 0;
    min-width: 0;
    color: var(--ebony);
  }
  .black {
    background: var(--ebony);
    color: var(--ivory);
  }
  .draws {
    background: var(--brass);
  }
  .white {
    background: var(--ivory);
  }
</style>
