<!-- A card, face down until it has a `card`. One that is `dealt` flies in from the shoe. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/text.svelte';
  import CardFace from './CardFace.svelte';
  import { cardName } from './words';

  let { card, dealt = false }: { card: string | undefined; dealt?: boolean } = $props();

  function fly(place: HTMLElement) {
    const shoe = place.closest('[data-felt]')?.querySelector('[data-shoe]');
    if (!shoe || !untrack(() => dealt)) return;
    const [from, to] = [shoe.getBoundingClientRect(), place.getBoundingClientRect()];
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) rotate(-18deg) scale(${from.width / to.width})`;
    const timing = { duration: 380, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' };
    place.animate({ transform: [start, 'none'] }, timing);
    place.firstElementChild?.animate(
      [
        { transform: 'rotateY(180deg)', offset: 0 },
        { transform: 'rotateY(180deg)', offset: 0.45 },
      ],
      timing,
    );
  }
</script>

<span
  class="place"
  role="img"
  aria-label={card ? cardName(card) : t('board-card-down')}
  data-card={card ?? 'down'}
  {@attach fly}
>
  <span class={['card', { down: !card }]}>
    <span class="side back"><CardFace /></span>
    {#if card}<span class="side"><CardFace {card} /></span>{/if}
  </span>
</span>

<style>
  .place {
    display: block;
    flex: none;
    width: var(--card);
    aspect-ratio: 5 / 7;
    perspective: 600px;
    transform-origin: 0 0;
  }
  .card {
    position: relative;
    display: block;
    height: 100%;
    transform-style: preserve-3d;
    transition: transform 400ms var(--ease);
  }
  .down,
  .back {
    transform: rotateY(180deg);
  }
  .side {
    position: absolute;
    inset: 0;
    border-radius: 8% / 5.7%;
    box-shadow: -1px 2px 5px rgb(0 0 0 / 0.35);
    backface-visibility: hidden;
  }
</style>
