<!-- The progress of one card to the upper bonus. -->
<script lang="ts">
  import type { YahtzeeBonus } from '../../generated/yahtzee';
  import { t } from '../../lib/text.svelte';

  let { bonus, sum }: { bonus: YahtzeeBonus; sum: number } = $props();
</script>

<span class="bonus {bonus.state}" role="img" aria-label={t(`board-bonus-${bonus.state}`, { ...bonus, sum })}>
  {#if bonus.state === 'earned'}<b>+{bonus.points}</b>{:else}<span class="sum">
      {sum}/{bonus.threshold}
    </span>{/if}
  <span class="gauge"><span style:width="{Math.min(100, (100 * sum) / bonus.threshold)}%"></span></span>
</span>

<style>
  .bonus {
    display: grid;
    gap: 2px;
    max-width: 4.5rem;
    margin-inline: auto;
  }
  .sum {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    letter-spacing: -0.03em;
  }
  .missed .sum {
    text-decoration: line-through;
  }
  b {
    color: var(--good);
    line-height: 1.1;
  }
  .gauge {
    height: 4px;
    border-radius: 2px;
    background: var(--line);
  }
  .gauge span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 600ms var(--ease);
  }
  .missed .gauge span {
    background: var(--line-strong);
  }
</style>
