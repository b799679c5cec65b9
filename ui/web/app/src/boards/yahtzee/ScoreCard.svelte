<!-- Everyone's card, the upper boxes beside the lower. Where not all fit, the names choose whose is shown. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { YahtzeeCard, YahtzeeOffer } from '../../generated/yahtzee';
  import { t } from '../../lib/text.svelte';
  import type { BoardProps } from '../types';
  import { nameAt } from '../words';
  import { worthOf } from '../worth';
  import Bonus from './Bonus.svelte';
  import Box from './Box.svelte';

  interface Props extends Pick<BoardProps<'yahtzee'>, 'view' | 'players' | 'advice'> {
    written?: Record<number, string>;
    onscore: ((offer: YahtzeeOffer) => void) | undefined;
  }

  let { view, players, advice, written = {}, onscore }: Props = $props();

  /** In pixels: the least that the boxes' names need, and each player's column. */
  const [LABEL, COLUMN] = [82, 40];

  let width = $state(0);
  const turn = $derived(view.turn);
  const isAsked = $derived(onscore !== undefined);
  // Whoever has looked at another's card gets their own back with their next roll.
  let picked = $derived.by(() => {
    void isAsked;
    return turn ?? 0;
  });
  const all = $derived(view.cards.length === 1 || LABEL + COLUMN * view.cards.length <= (width - 16) / 2);
  const shown = $derived([...view.cards.entries()].filter(([seat]) => all || seat === picked));

  /** Among several players, names that are cut short may look alike. */
  const nameOf = (seat: number) => (view.cards.length > 2 ? `${seat + 1}. ` : '') + nameAt(players, seat);
  const model = $derived(view.cards[0]);
</script>

{#snippet row(label: string, cell: Snippet<[YahtzeeCard, number, string]>, box = '', note = '')}
  <tr class={{ extra: !box }}>
    <th scope="row">
      {label}{#if note}<small>{note}</small>{/if}
    </th>
    {#each shown as [seat, card] (seat)}
      <td class={{ turn: seat === turn && shown.length > 1 }}>{@render cell(card, seat, box)}</td>
    {/each}
  </tr>
{/snippet}

{#snippet entry(card: YahtzeeCard, seat: number, box: string)}
  <Box
    points={card.boxes.find((each) => each.box === box)?.points}
    offer={seat === turn ? view.offers.find((offer) => offer.box === box) : undefined}
    worth={worthOf(advice, `score ${box}`)}
    fresh={written[seat] === box}
    {onscore}
  />
{/snippet}

{#snippet bonus(card: YahtzeeCard)}
  {#if card.upper_bonus}<Bonus bonus={card.upper_bonus} sum={card.upper_total} />{/if}
{/snippet}

{#snippet further(card: YahtzeeCard)}
  {#if card.yahtzee_bonuses}<b>+{card.yahtzee_bonuses}</b>{:else}<span class="soft">0</span>{/if}
{/snippet}

<div class="card figures" bind:clientWidth={width} style:--columns={shown.length}>
  <div class={['totals', { many: view.cards.length > 3 }]}>
    {#if view.cards.length <= 3}<span class={['label', { crowded: view.cards.length === 3 }]}>
        {t('board-totals')}
      </span>{/if}
    {#each view.cards as card, seat (seat)}
      <svelte:element
        this={all ? 'p' : 'button'}
        role={all ? undefined : 'button'}
        class={['total', { turn: seat === turn, retired: card.retired }]}
        data-total={seat}
        aria-pressed={all ? undefined : seat === picked}
        onclick={all ? undefined : () => (picked = seat)}
      >
        <bdi>{nameOf(seat)}</bdi>
        <b>{card.total}</b>
      </svelte:element>
    {/each}
  </div>
  {#each [true, false] as upper (upper)}
    <table>
      <thead>
        <tr>
          <th scope="col">{t(upper ? 'board-upper' : 'board-lower')}</th>
          {#each shown as [seat] (seat)}
            <th scope="col" class={['name', { turn: seat === turn && shown.length > 1 }]}>
              <bdi>{nameOf(seat)}</bdi>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each model?.boxes.filter((each) => each.upper === upper) ?? [] as { box } (box)}
          {@render row(t(`yahtzee-box-${box}`), entry, box)}
        {/each}
        {#if upper && model?.upper_bonus}
          {@render row(t('board-bonus'), bonus, '', t('board-bonus-for', { ...model.upper_bonus }))}
        {/if}
        {#if !upper && view.cards.some((card) => card.yahtzee_bonuses)}
          {@render row(t('board-yahtzee-bonus'), further)}
        {/if}
      </tbody>
    </table>
  {/each}
</div>

<style>
  .card {
    --row: 2.625rem;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 2px clamp(4px, 2cqw - 3px, 1.5rem);
    padding: clamp(5px, 1.6cqw, 1rem);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }
  .totals {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 4px;
    margin-bottom: 2px;
    padding-bottom: clamp(4px, 1cqw, 0.75rem);
    border-bottom: 3px double var(--line);
  }

  .label {
    margin-right: auto;
    padding-inline: 4px var(--space-2);
    font-family: var(--font-display);
    font-weight: 600;
  }
  @container board (width < 26rem) {
    .crowded {
      display: none;
    }
  }
  .total {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    min-width: 0;
    max-width: 13rem;
    min-height: 2.125rem;
    padding: 0 0.625rem;
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    background: var(--surface-sunk);
    font-size: var(--text-sm);
  }
  .many .total {
    flex-basis: max(6rem, 15%);
    max-width: none;
  }
  .total b {
    font-size: var(--text-lg);
  }
  .total.turn bdi::before {
    content: '▸ ' / '';
    color: var(--gold);
  }
  [aria-pressed='true'] {
    border-color: var(--ink);
  }
  .retired bdi {
    text-decoration: line-through;
  }
  bdi {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding: 0 2px 0 4px;
    font-size: clamp(0.8125rem, 1.7cqw, 1rem);
    font-weight: 500;
    line-height: 1.12;
    text-align: left;
    overflow-wrap: anywhere;
  }
  tbody th:lang(ja) {
    font-size: clamp(0.75rem, 1.7cqw, 1rem);
  }

  th small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.6875rem;
  }
  thead th {
    height: 1.5rem;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .name {
    width: clamp(2.5rem, 15cqw / var(--columns) + 2.6cqw, 5.5rem);
    padding: 0 1px;
    text-align: center;
  }
  tbody tr {
    height: var(--row);
    border-top: 1px solid var(--line);
  }
  tbody .extra {
    border-top-color: var(--line-strong);
  }
  td {
    position: relative;
    padding: 0 2px;
    text-align: center;
  }
  .turn {
    background: color-mix(in srgb, var(--gold-wash) 60%, var(--surface));
  }
  .total.turn {
    background: var(--gold-wash);
  }
</style>
