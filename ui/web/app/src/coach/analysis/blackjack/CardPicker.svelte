<!-- Cards are tapped into the chosen pile, and tapped again to take them out. -->
<script lang="ts" module>
  /** Ranks, as text. */
  export type Piles = Record<'up' | 'hand' | 'removed', string>;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import CardFace from '../../../boards/blackjack/CardFace.svelte';
  import { rankLabel, RANKS } from '../../../boards/blackjack/cards';
  import Felt from '../../../boards/Felt.svelte';
  import { keepFocus } from '../../../boards/keyboard';
  import Button from '../../../controls/Button.svelte';
  import { play } from '../../../lib/sound';
  import { t } from '../../../lib/text.svelte';

  let { piles, onchange }: { piles: Piles; onchange: (changed: Partial<Piles>) => void } = $props();

  const group = $props.id();
  let chosen = $state<keyof Piles>(untrack(() => (piles.up ? 'hand' : 'up')));

  function add(rank: string) {
    play('card');
    onchange({ [chosen]: chosen === 'up' ? rank : piles[chosen] + rank });
    if (chosen === 'up') chosen = 'hand';
  }

  function remove(pile: keyof Piles, at: number) {
    chosen = pile;
    onchange({ [pile]: piles[pile].slice(0, at) + piles[pile].slice(at + 1) });
  }

  function clear() {
    chosen = 'up';
    onchange({ up: '', hand: '', removed: '' });
  }
</script>

<div class="picker" {@attach keepFocus}>
  <Felt>
    <div class="piles">
      {#each ['up', 'hand', 'removed'] as const as pile (pile)}
        <div class={['pile', pile, { chosen: pile === chosen }]}>
          <label>
            <input type="radio" name={group} value={pile} bind:group={chosen} />
            {t(`study-pile-${pile}`)}
          </label>
          <div class="cards">
            {#each piles[pile] as rank, at (at)}
              <button
                type="button"
                aria-label={t('study-remove-card', { rank: rankLabel(rank), pile: t(`study-pile-${pile}`) })}
                onclick={() => remove(pile, at)}
              >
                <CardFace card={rank + 'SHCD'.charAt((at + pile.length) % 4)} />
              </button>
            {/each}
          </div>
        </div>
      {/each}
    </div>
    <div class="ranks" role="group" aria-label={t('study-add-card', { pile: t(`study-pile-${chosen}`) })}>
      {#each RANKS as rank (rank)}
        <button
          type="button"
          class="rank"
          data-rank={rank}
          data-first={rank === 'A' || undefined}
          onclick={() => add(rank)}
        >
          {rankLabel(rank)}
        </button>
      {/each}
      <Button kind="felt" icon="reset" label={t('study-clear')} onclick={clear} />
    </div>
  </Felt>
</div>

<style>
  .picker {
    container-type: inline-size;
  }
  .piles {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
  }
  .pile {
    position: relative;
    padding: var(--space-1) var(--space-2) var(--space-2);
    border: 1.5px dashed rgb(236 208 138 / 0.4);
    border-radius: var(--radius-md);
  }
  .chosen {
    border: 1.5px solid var(--brass-light);
    background: rgb(0 0 0 / 0.14);
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 1.75rem;
    font-size: var(--text-sm);
    font-weight: 600;
    cursor: pointer;
  }
  label::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  input {
    margin: 0;
    accent-color: var(--brass-light);
  }
  .cards {
    --card: clamp(2.75rem, 14cqw, 4.25rem);
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    min-width: var(--card);
    min-height: calc(var(--card) * 1.4);
  }
  .removed {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0 var(--space-3);
    padding-bottom: var(--space-1);
  }
  .removed .cards {
    --card: 1.75rem;
  }
  .cards button {
    position: relative;
    width: var(--card);
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
  }
  .ranks {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 4px;
    margin-top: var(--space-3);
  }
  .ranks > :global(.button.felt) {
    min-width: 0;
  }
  .rank {
    min-height: var(--tap);
    padding: 0;
    border: 0;
    border-radius: var(--radius-sm);
    background: var(--ivory);
    color: var(--ebony);
    font-size: var(--text-lg);
    font-weight: 700;
    box-shadow: 0 2px 0 var(--brass-dark);
  }
  .rank:active {
    translate: 0 1px;
  }
</style>
