<!-- A game of the library. It opens on the analysis board, or as a review. -->
<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import type { LibraryEntry } from '../../generated/library';
  import { t } from '../../lib/text.svelte';
  import { wordPhrase } from '../../lib/wording';
  import { seatLabel } from '../names';
  import ReviewAs from '../ReviewAs.svelte';
  import { boardLink } from './links';

  /** `fields` go into the address of the board. */
  let { game, fields }: { game: LibraryEntry; fields: string[][] } = $props();

  const names = $derived(game.players.map((name, seat) => name || seatLabel('othello', seat)));
  const details = $derived([game.event, game.year, game.opening && wordPhrase(game.opening)]);
  const label = $derived(t('library-review-game', { black: names[0] ?? '', white: names[1] ?? '' }));
  let isAsking = $state(false);
</script>

<div class="game" data-library-game>
  <a href={boardLink({ start: game.start, lines: [game.moves], played: game.reached }, fields)}>
    {#each names as name, seat (seat)}
      {const score = $derived(game.scores?.[seat])}
      <span class={['player', { won: (score ?? 0) > 32 }]}>
        <i class={{ white: seat === 1 }}></i>
        <bdi>{name}</bdi>
        <span class="figures">{score ?? ''}</span>
      </span>
    {/each}
    <span class="details soft">{details.filter(Boolean).join(' · ')}</span>
  </a>
  {#if game.id}
    <Button kind="quiet" icon="chart" {label} href="review/{game.id}" />
  {:else}
    <Button kind="quiet" icon="chart" {label} onclick={() => (isAsking = true)} />
  {/if}
</div>
{#if isAsking}
  <ReviewAs
    players={names.map((name) => ({ name }))}
    request={(seat) => ({ type: 'text', text: game.text ?? '', seat })}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  .game {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }
  a {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 var(--space-5);
    min-width: 0;
    padding: var(--space-2);
    color: inherit;
    line-height: 1.35;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover {
    background: var(--surface-hover);
  }
  .player {
    display: flex;
    flex: 1 1 14rem;
    align-items: baseline;
    gap: var(--space-2);
  }
  bdi {
    flex: 1;
  }
  .figures {
    white-space: nowrap;
  }
  .won {
    font-weight: 700;
  }
  i {
    flex: none;
    width: 0.75em;
    height: 0.75em;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--ebony);
  }
  .white {
    background: var(--ivory);
  }
  .details {
    width: 100%;
    font-size: var(--text-xs);
  }
</style>
