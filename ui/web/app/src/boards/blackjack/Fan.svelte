<!-- Cards that overlap, and their total. -->
<script lang="ts">
  import { t } from '../../lib/text.svelte';
  import Card from './Card.svelte';
  import { totalText } from './words';

  interface Props {
    cards: readonly (string | undefined)[];
    total: number;
    soft: boolean;
    dealing?: boolean;
    active?: boolean;
  }

  let { cards, total, soft, dealing = false, active = false }: Props = $props();
</script>

<div class={['fan', { active, long: cards.length > 4 }]}>
  {#each cards as card, at (at)}<Card {card} dealt={dealing} />{/each}
  {#if total > 0}
    <span class="total figures">
      <span class="sr-only">{t('board-total')}</span>
      {totalText(total, soft)}
    </span>
  {/if}
</div>

<style>
  .fan {
    --shown: 0.41;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    width: fit-content;
    min-height: calc(var(--card) * 1.4);
    padding-left: calc(var(--card) * (1 - var(--shown)));
    border-radius: calc(var(--card) * 0.08);
  }
  .long {
    --shown: 0.36;
  }
  .fan > :global(.place) {
    margin-left: calc(var(--card) * (var(--shown) - 1));
  }
  .active {
    outline: 2px solid var(--brass-light);
    outline-offset: 3px;
    box-shadow: 0 0 22px rgb(236 208 138 / 0.55);
  }
  .total {
    position: absolute;
    bottom: -0.55em;
    left: 50%;
    min-width: 2em;
    padding: 0 0.55em;
    border: 1px solid rgb(248 241 224 / 0.4);
    border-radius: var(--radius-full);
    background: var(--ebony);
    color: var(--ivory);
    font-size: max(0.75rem, var(--card) * 0.2);
    font-weight: 700;
    line-height: 1.45;
    text-align: center;
    white-space: nowrap;
    translate: -50%;
  }
  .active .total {
    background: var(--brass-light);
    color: var(--walnut-dark);
  }
</style>
