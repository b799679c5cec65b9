<!-- One round's pairings and results. -->
<script lang="ts">
  import type { EventView } from '../generated/event';
  import { t } from '../lib/text.svelte';
  import BoardDialog from './BoardDialog.svelte';
  import type { LiveEvent } from './live.svelte';
  import { awaitsResult, nameOf, outcomeOf } from './words';

  let {
    event,
    view,
    earlierRound = $bindable(),
  }: { event: LiveEvent; view: EventView; earlierRound: number | undefined } = $props();

  const id = $props.id();
  const round = $derived(Math.min(earlierRound ?? Infinity, view.rounds.length));
  const boards = $derived(view.rounds[round - 1] ?? []);
  /** The round is noted too, since the next may be paired while the dialog is open. */
  let picked = $state<{ round: number; board: number }>();
  const pickedBoard = $derived(picked && view.rounds[picked.round - 1]?.[picked.board - 1]);
</script>

<section class="panel stack" aria-labelledby={id}>
  <div class="heading">
    <h2 {id}>{t('club-pairings')}</h2>
    {#if view.rounds.length > 1}
      <select
        class="field"
        aria-label={t('club-round')}
        bind:value={() => round, (next) => (earlierRound = next < view.rounds.length ? next : undefined)}
      >
        {#each view.rounds.keys() as at (at)}<option value={at + 1}>
            {t('event-round', { round: at + 1 })}
          </option>{/each}
      </select>
    {/if}
  </div>
  <ol class="plain-list">
    {#each boards as board, at (at)}
      {const href = $derived(board.table ? `t/${board.table}?watch` : board.game && `review/${board.game}`)}
      {#snippet content()}
        <span class="number soft figures">{at + 1}</span>
        <span class="names">
          {#each board.entrants as entrant, seat (seat)}
            <span class={{ won: board.result?.points[seat] === 1 }}>
              {#if view.game === 'othello' && board.entrants.length === 2}<i class={{ white: seat === 1 }}
                ></i>{/if}<bdi>{nameOf(view, entrant)}</bdi>
            </span>
          {/each}
        </span>
        <span class={board.result ? 'score figures' : 'small soft'}>
          {view.may_direct && awaitsResult(board) && !board.table ? t('club-enter-result') : outcomeOf(board)}
        </span>
      {/snippet}
      <li class={{ own: board.entrants.includes(view.entry.entrant ?? -1) }}>
        {#if view.may_direct && board.entrants.length === 2}
          <button type="button" onclick={() => (picked = { round, board: at + 1 })}>
            {@render content()}
          </button>
        {:else if href}
          <a {href}>{@render content()}</a>
        {:else}
          <div>{@render content()}</div>
        {/if}
      </li>
    {/each}
  </ol>
</section>
{#if picked && pickedBoard}
  <BoardDialog {event} {view} place={picked} board={pickedBoard} onclose={() => (picked = undefined)} />
{/if}

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li > * {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    min-height: var(--tap);
    padding: var(--space-2);
    border: 0;
    background: none;
    color: inherit;
    text-align: start;
    text-decoration: none;
  }

  li > :is(a, button):hover {
    background: var(--surface-hover);
  }

  .own {
    box-shadow: inset 3px 0 var(--accent-fill);
  }

  .number {
    min-width: 1.25rem;
    text-align: right;
  }

  .names {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  .names > span {
    display: flex;
    align-items: baseline;
  }

  .won,
  .score {
    font-weight: 700;
  }

  i {
    flex: none;
    width: 0.75em;
    height: 0.75em;
    margin-right: var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--ebony);
  }

  .white {
    background: var(--ivory);
  }
</style>
