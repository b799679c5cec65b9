<!-- Cards go by one at a time, and then the count is asked for. Afterwards they are all laid out. -->
<script lang="ts" module>
  import { oneOf, Stored } from '../../lib/stored.svelte';

  /** Milliseconds for each card; 0 waits for a tap. */
  const PACES = { tap: 0, slow: 1400, fast: 650 };
  const pace = new Stored('count-pace', PACES.tap, oneOf(Object.values(PACES)));
</script>

<script lang="ts">
  import Card from '../../boards/blackjack/Card.svelte';
  import { cardName } from '../../boards/blackjack/words';
  import Felt from '../../boards/Felt.svelte';
  import { keepFocus } from '../../boards/keyboard';
  import Play from '../../boards/Play.svelte';
  import Segmented from '../../controls/Segmented.svelte';
  import { reducedMotion } from '../../lib/motion';
  import { play } from '../../lib/sound';
  import { number, t } from '../../lib/text.svelte';

  interface Props {
    cards: string[];
    legal: string[];
    answered: boolean;
    onanswer: (count: string) => void;
  }

  let { cards, legal, answered, onanswer }: Props = $props();

  /** The answers appear under a finger that has been tapping quickly, so they wait for it to stop. */
  const PAUSE_MS = 600;

  let dealt = $state(0);
  let ready = $state(false);
  const card = $derived(cards[dealt - 1]);
  const over = $derived(dealt > cards.length);

  function deal() {
    dealt++;
    if (over) setTimeout(() => (ready = true), PAUSE_MS);
    play('card');
  }

  $effect(() => {
    if (dealt === 0 || over || pace.value === 0) return;
    const timer = setTimeout(deal, pace.value);
    return () => clearTimeout(timer);
  });
</script>

<div class="stack" data-felt {@attach keepFocus}>
  <Felt>
    {#if answered}
      <div class="spread">
        {#each cards as each, at (at)}<Card card={each} />{/each}
      </div>
    {:else if over}
      <div class="answers" role="group" aria-label={t('study-count-ask')}>
        <p tabindex="-1" data-first>{t('study-count-ask')}</p>
        {#each legal as count (count)}
          <Play action={count} {ready} onplay={() => onanswer(count)}>
            {number(Number(count), { signed: true })}
          </Play>
        {/each}
      </div>
    {:else}
      <div class="dealing" aria-hidden="true">
        <div class="shown">
          {#key dealt}{#if card}<Card {card} dealt={!reducedMotion()} />{/if}{/key}
        </div>
        <div data-shoe><Card card={undefined} /></div>
      </div>
      <p class="small figures" aria-live="polite">
        <span class="sr-only">{card && cardName(card)}</span>
        {dealt} / {cards.length}
      </p>
      <div class="next">
        <Play action="deal" main ready onplay={deal}>
          {t(dealt === 0 ? 'study-count-start' : 'study-count-next')}
        </Play>
      </div>
    {/if}
  </Felt>
  <Segmented
    label={t('study-pace')}
    options={Object.entries(PACES).map(([name, value]) => ({ value, label: t(`study-pace-${name}`) }))}
    bind:value={pace.value}
  />
</div>

<style>
  .dealing {
    --card: clamp(6rem, 18cqw, 9rem);
    display: flex;
    justify-content: center;
    gap: var(--space-6);
    padding-top: var(--space-4);
  }
  .shown {
    width: var(--card);
    border-radius: var(--radius-md);
    box-shadow: inset 0 0 0 1.5px rgb(236 208 138 / 0.35);
  }
  p {
    grid-column: 1 / -1;
    margin-block: var(--space-2);
    text-align: center;
  }
  .next {
    display: flex;
    max-width: 20rem;
    margin-inline: auto;
  }
  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.25rem, 1fr));
    align-content: center;
    gap: var(--space-2);
    min-height: 14rem;
  }
  .answers p {
    font-weight: 600;
    outline: none;
  }
  .spread {
    --card: clamp(2.75rem, 9cqw, 4.5rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    padding-block: var(--space-4);
  }
</style>
