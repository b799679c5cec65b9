<!-- The round before this one, in a line, for whoever blinked. -->
<script lang="ts">
  import type { BlackjackFinishedRound } from '../../generated/blackjack';
  import { number, t } from '../../lib/text.svelte';
  import { cardText } from './cards';

  let { round, seat }: { round: BlackjackFinishedRound; seat: number } = $props();

  const listed = (cards: string[], total: number) => `${cards.map(cardText).join(' ')} (${total})`;
</script>

<span class="soft">{t('board-last-round')}</span>
{#each round.seats[seat]?.hands ?? [] as hand, at (at)}
  <span>
    {listed(hand.cards, hand.total)}
    <b class={{ won: hand.won > 0, lost: hand.won < 0 }}>
      {t(`board-result-${hand.result}`)}
      {hand.won === 0 ? '' : number(hand.won, { signed: true })}
    </b>
  </span>
{/each}
<span>{t('board-dealer')} {listed(round.dealer, round.dealer_total)}</span>

<style>
  .won {
    color: var(--good);
  }
  .lost {
    color: var(--bad);
  }
</style>
