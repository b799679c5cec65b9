<!-- The cards, with the joker explained and a question before a zero is written. -->
<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import type { YahtzeeOffer } from '../../generated/yahtzee';
  import { t } from '../../lib/text.svelte';
  import type { BoardProps } from '../types';
  import ScoreCard from './ScoreCard.svelte';

  interface Props extends Pick<BoardProps<'yahtzee'>, 'view' | 'players' | 'advice' | 'onaction'> {
    written?: Record<number, string>;
    ready: boolean;
  }

  let { view, players, advice, written, ready, onaction }: Props = $props();

  let asked = $state.raw<YahtzeeOffer>();
  // The question lapses with the dice that it was about.
  const zero = $derived(ready && asked && view.offers.includes(asked) ? asked : undefined);

  function write({ box }: YahtzeeOffer) {
    asked = undefined;
    onaction?.(`score ${box}`);
  }

  const choose = (offer: YahtzeeOffer) => (offer.points === 0 ? (asked = offer) : write(offer));
</script>

<div role="status">
  {#if view.joker}
    <p class="joker small" data-joker={view.joker}>
      {t(`yahtzee-joker-${view.joker}`)}
      {#if view.yahtzee_bonus > 0}<b>{t('board-joker-bonus', { points: view.yahtzee_bonus })}</b>{/if}
    </p>
  {/if}
</div>
<ScoreCard {view} {players} {advice} {written} onscore={ready ? choose : undefined} />

{#if zero}
  {const offer = $derived(zero)}
  <Dialog
    title={t('board-zero-title', { box: t(`yahtzee-box-${offer.box}`) })}
    onclose={() => (asked = undefined)}
  >
    <p>{t('board-zero-about')}</p>
    {#snippet actions()}
      <Button onclick={() => (asked = undefined)}>{t('board-zero-cancel')}</Button>
      <Button kind="primary" data-action="confirm" onclick={() => write(offer)}>
        {t('board-zero-confirm')}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .joker {
    margin-bottom: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--brass);
    border-radius: var(--radius-md);
    background: var(--gold-wash);
  }
</style>
