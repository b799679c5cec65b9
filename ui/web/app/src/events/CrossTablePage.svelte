<!-- An event's results on one sheet, for paper. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../controls/Button.svelte';
  import type { BoardInfo, EventView } from '../generated/event';
  import { t } from '../lib/text.svelte';
  import { wordDate } from '../lib/wording';
  import Page from '../shell/Page.svelte';
  import Pending from '../shell/Pending.svelte';
  import { LiveEvent } from './live.svelte';
  import Standings from './Standings.svelte';
  import { halves, nameOf, termsOf, titleOf } from './words';

  let { id }: { id: string } = $props();
  const event = new LiveEvent(
    untrack(() => id),
    () => true,
  );
  const view = $derived(event.view);
  /** By entrant. Those who are level share a rank, but not a line. */
  const lineOf = $derived(new Map(view?.standings.map(({ entrant }, at) => [entrant, at + 1])));

  function cell(view: EventView, boards: BoardInfo[], entrant: number): { text: string; score?: string } {
    const board = boards.find(({ entrants }) => entrants.includes(entrant));
    if (!board) return { text: '·' };
    const seat = board.entrants.indexOf(entrant);
    const opponent = board.entrants[1 - seat];
    if (opponent === undefined) return { text: t('event-bye') };
    const side = (view.game === 'othello' ? '●○' : '①②')[seat];
    const sign = board.result ? '−=+'[2 * (board.result.points[seat] ?? 0)] : '';
    return {
      text: `${sign}${lineOf.get(opponent)}\u202f${side}`,
      score: board.result?.scores[seat]?.toString(),
    };
  }
</script>

{#if view}
  <Page wide title={titleOf(view)} lead="{wordDate(view.starts_at, { time: false })} · {termsOf(view)}">
    {#if view.format === 'duplicate'}
      <Standings {view} places={[0, Infinity]} />
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="panel sheet" role="region" tabindex="0" aria-label={t('club-cross-table')}>
        <table class="listing figures">
          <thead>
            <tr>
              <th scope="col">#</th>
              <th scope="col"><span class="sr-only">{t('web-name-placeholder')}</span></th>
              <th scope="col">{t('event-column-points')}</th>
              <th scope="col">{t('event-column-tiebreak')}</th>
              {#each view.rounds.keys() as at (at)}<th scope="col" class="round">
                  <span class="round-name">{t('event-round', { round: at + 1 })}</span>
                  <span class="round-number" aria-hidden="true">{at + 1}</span>
                </th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each view.standings as { entrant, points, tiebreak }, at (entrant)}
              <tr>
                <td class="rank">{at + 1}</td>
                <th scope="row"><bdi>{nameOf(view, entrant)}</bdi></th>
                <td class="main">{halves(points ?? 0)}</td>
                <td>{halves(tiebreak)}</td>
                {#each view.rounds as boards, round (round)}
                  {const { text, score } = $derived(cell(view, boards, entrant))}
                  <td class="round">{text}<small class="soft">{score}</small></td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <p class="small soft">{t('club-cross-key', { game: view.game })}</p>
    {/if}
    <div class="row buttons">
      <Button kind="primary" onclick={() => print()}>{t('club-print')}</Button>
      <Button href="e/{view.id}">{t('web-back-to-event')}</Button>
    </div>
  </Page>
{:else}
  <Page title={t('club-cross-table')}><Pending answer={event} /></Page>
{/if}

<style>
  .sheet {
    position: relative;
    overflow-x: auto;
  }

  .listing tbody th {
    min-width: 6rem;
    overflow-wrap: break-word;
  }

  .listing :is(th, td).round {
    padding-inline: var(--space-2);
    border-left: 1px solid var(--line);
    text-align: center;
  }

  small {
    display: block;
  }

  .round-number {
    display: none;
  }

  @media screen and (width < 40rem) {
    .round-name {
      position: absolute;
      opacity: 0;
      font-size: 0;
    }

    .round-number {
      display: inline;
    }
  }

  @media print {
    :global(html:has(.buttons)) {
      --ink: #000;
      --ink-soft: #333;
      --line: #999;
      --page: #fff;
      --surface: #fff;
      font-size: 10pt;
    }

    .sheet {
      padding: 0;
      overflow: visible;
      border: 0;
      box-shadow: none;
    }

    .buttons {
      display: none;
    }
  }
</style>
