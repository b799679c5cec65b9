<script lang="ts">
  import type { BlackjackShoe } from '../../generated/blackjack';
  import { t } from '../../lib/text.svelte';
  import CardFace from './CardFace.svelte';

  let { shoe, shining, shuffling }: { shoe: BlackjackShoe; shining: boolean; shuffling: boolean } = $props();

  const SPARKS = [
    [-22, 12],
    [104, -8],
    [112, 62],
    [-14, 78],
    [44, -20],
  ];
</script>

<div class="shoe">
  <div class={['deck', { shining, shuffling }]} data-shoe data-shining={shining || undefined}>
    <CardFace />
    {#if shining}
      {#each SPARKS as [x, y], at (at)}
        <span class="spark" style:left="{x}%" style:top="{y}%" style:animation-delay="{at * -310}ms"></span>
      {/each}
    {/if}
  </div>
  <div class="gauge" aria-hidden="true">
    <span class="left" style:width="{Math.min(100, (100 * shoe.left) / shoe.size)}%"></span>
    {#if shoe.cut > 0}<span class="cut" style:right="{(100 * shoe.cut) / shoe.size}%"></span>{/if}
  </div>
  <p class="figures">{t('board-shoe-left', { count: shoe.left })}</p>
</div>

<style>
  .shoe {
    display: grid;
    justify-items: center;
    gap: 0.35em;
    font-size: clamp(0.75rem, 1.5cqw, 1rem);
    white-space: nowrap;
  }
  .deck {
    position: relative;
    width: clamp(2.25rem, 6cqw, 5rem);
    margin-bottom: 4px;
    border-radius: 8% / 5.7%;
    box-shadow:
      1px 1px 0 #cfc4a8,
      2px 2px 0 var(--ivory),
      3px 3px 0 #cfc4a8,
      4px 4px 0 var(--ivory),
      5px 6px 8px rgb(0 0 0 / 0.5);
  }
  .shuffling {
    animation: riffle 160ms 4 alternate;
  }
  .shining {
    box-shadow:
      0 0 0 2px #fff6d0,
      0 0 16px 7px #ffd86b,
      0 0 54px 22px rgb(255 200 80 / 0.6);
  }
  .shining::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: linear-gradient(120deg, #ffd86b55 30%, #fffbe8 50%, #ffd86b55 70%) 50% 0 / 300% 100%;
    animation: gleam 1.5s 8 ease-in-out;
  }
  .spark {
    position: absolute;
    width: 34%;
    aspect-ratio: 1;
    background: #fffbe8;
    clip-path: polygon(50% 0, 60% 40%, 100% 50%, 60% 60%, 50% 100%, 40% 60%, 0 50%, 40% 40%);
    translate: -50% -50%;
    animation: twinkle 750ms 16 alternate;
  }
  .gauge {
    position: relative;
    width: 4.2em;
    height: 4px;
    border-radius: 2px;
    background: rgb(0 0 0 / 0.4);
  }
  .left {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--brass-light);
    transition: width var(--calm);
  }
  .cut {
    position: absolute;
    inset-block: -2px;
    width: 2px;
    background: var(--ivory);
  }

  @keyframes riffle {
    to {
      rotate: -9deg;
      translate: -5px 0;
    }
  }
  @keyframes gleam {
    from {
      background-position: 100% 0;
    }
    to {
      background-position: 0 0;
    }
  }
  @keyframes twinkle {
    to {
      scale: 0.2;
      rotate: 45deg;
    }
  }
</style>
