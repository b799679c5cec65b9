<script lang="ts">
  import GameBadge from '../art/GameBadge.svelte';
  import type { GameSummary, SeatResult } from '../generated/http';
  import { number, t } from '../lib/text.svelte';
  import { playerName, presetName, wordDate, wordPhrase } from '../lib/wording';
  import { playerId } from '../net/identity.svelte';
  import { gameInfo } from '../net/server.svelte';

  let { game }: { game: GameSummary } = $props();
  const me = $derived(game.seats.find(({ player, guest }) => player === playerId.value && !guest));
  const others = $derived(game.seats.filter((seat) => seat !== me));
  const signed = $derived(gameInfo(game.game)?.has_rounds ?? false);

  const verdict = $derived.by(() => {
    if (!me || signed || others.length === 0) return undefined;
    return !me.won ? 'lost' : others.every(({ won }) => won) ? 'drawn' : 'won';
  });
  const score = (seat: SeatResult) => number(seat.score, { signed });
  const rival = $derived(me && !signed && others.length === 1 ? others[0] : undefined);
  const scores = $derived(me && (rival ? `${score(me)}–${score(rival)}` : score(me)));
  const details = $derived([
    wordDate(game.finished_at),
    presetName(game.game, game.preset),
    ...(game.opening ? [wordPhrase(game.opening)] : []),
    ...(game.reason === 'finished' ? [] : [t(`web-ended-${game.reason}`)]),
    ...(game.void ? [t('web-voided')] : []),
    ...game.marks.map((mark) => t(`web-mark-${mark}`)),
  ]);
</script>

<a class="row-link" href="t/{game.id}?watch">
  <GameBadge game={game.game} />
  <span class="words">
    <span class="who">
      <b>{t(`game-${game.game}`)}</b>
      {#each others as seat, index (index)}
        <span class="other small">
          <bdi>{playerName(seat)}</bdi>{#if !rival}&nbsp;<span class="figures">{score(seat)}</span>{/if}
        </span>
      {/each}
    </span>
    <span class="details soft">{details.join(' · ')}</span>
  </span>
  <span class="outcome figures">
    <b>{scores}</b>
    <span class={['details', verdict]}>
      {#if verdict}{t(`web-verdict-${verdict}`)}{/if}
      {#if me?.rating}{number(me.rating.after - me.rating.before, { signed: true })}{/if}
    </span>
  </span>
</a>

<style>
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
  }

  .other span {
    font-weight: 700;
  }

  .details {
    font-size: var(--text-xs);
  }

  .outcome {
    display: grid;
    text-align: right;
    white-space: nowrap;
  }

  .won {
    color: var(--good);
    font-weight: 700;
  }

  .lost {
    color: var(--bad);
  }
</style>
