<!-- The best play of each hand against each up card. A tap on a cell sets that position up. -->
<script lang="ts">
  import { rankLabel } from '../../../boards/blackjack/cards';
  import type { StrategyChart } from '../../../generated/coach';
  import { number, t } from '../../../lib/text.svelte';
  import { wordPhrase } from '../../../lib/wording';

  interface Props {
    chart: StrategyChart;
    /** The section, row and column to point out. */
    cell: readonly number[] | null | undefined;
    onpick: (hand: string, up: string) => void;
  }

  let { chart, cell, onpick }: Props = $props();

  /** Each table is one stop for the Tab key, and the arrows move within it. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -chart.columns.length,
      ArrowDown: chart.columns.length,
    }[event.key];
    if (step === undefined) return;
    const cells: HTMLElement[] = [
      ...(event.currentTarget.closest('table')?.querySelectorAll('button') ?? []),
    ];
    cells[cells.indexOf(event.currentTarget) + step]?.focus();
    event.preventDefault();
  }
</script>

<p class="small soft">
  {t(chart.value > 0 ? 'study-chart-player-edge' : 'study-chart-house-edge', {
    percent: number(Math.abs(chart.value) * 100, { digits: 2 }),
  })}
</p>
<ul class="plain-list key small">
  {#each chart.entries as { code, action, name }, at (at)}
    <li><b class={action}>{code}</b>{wordPhrase(name)}</li>
  {/each}
</ul>
{#each chart.sections as { title, rows }, section (section)}
  <table class="figures">
    <caption>{wordPhrase(title)}</caption>
    <thead>
      <tr>
        <th scope="col" class="hand"><span class="sr-only">{t('study-pile-hand')}</span></th>
        {#each chart.columns as up (up)}<th scope="col">{rankLabel(up)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { label, hand, cells }, row (row)}
        <tr>
          <th scope="row">{label}</th>
          {#each chart.columns as up, column (up)}
            {const entry = $derived(chart.entries[cells[column] ?? -1])}
            <td>
              {#if entry}
                <button
                  type="button"
                  class={entry.action}
                  tabindex={row + column === 0 ? 0 : -1}
                  title={wordPhrase(entry.name)}
                  aria-current={cell?.join() === [section, row, column].join()}
                  onclick={() => onpick(hand, up)}
                  {onkeydown}
                >
                  {entry.code}
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}

<style>
  table {
    width: 100%;
    border-spacing: 1px;
    table-layout: fixed;
    font-size: clamp(0.75rem, 2.4vw, 0.875rem);
  }
  caption {
    font-size: var(--text-md);
    font-weight: 600;
    text-align: left;
  }
  th,
  td {
    padding: 0;
  }
  th {
    color: var(--ink-soft);
    font-weight: 600;
  }
  .hand {
    width: 2.9em;
  }
  button {
    display: block;
    width: 100%;
    min-height: 1.625rem;
    padding: 0;
    border: 0;
    border-radius: 3px;
    font-weight: 600;
    outline-offset: -1px;
  }
  button:focus-visible,
  [aria-current='true'] {
    position: relative;
  }
  [aria-current='true'] {
    box-shadow: 0 0 0 3px var(--ink);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
  }
  .key b {
    display: inline-block;
    min-width: 1.9em;
    margin-right: 0.4em;
    border-radius: 3px;
    text-align: center;
  }
  .hit {
    background: light-dark(#e9e1cd, #343a32);
  }
  .stand {
    background: light-dark(#ecd08a, #5f4c1c);
  }
  .double {
    background: light-dark(#a9d6b8, #1f5a41);
  }
  .split {
    background: light-dark(#b3cbe8, #28496f);
  }
  .surrender {
    background: light-dark(#efb9ae, #6d2c27);
  }
</style>
