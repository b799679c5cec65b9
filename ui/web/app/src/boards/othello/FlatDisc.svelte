<script lang="ts">
  import type { Disc } from './squares';
  import { FLIP_MS } from './wave';

  let { disc, last, delay }: { disc: Disc; last: boolean; delay: number } = $props();
</script>

<span class={['disc', { white: disc === 'O', last }]} style:--flip="{FLIP_MS}ms {delay}ms"></span>

<style>
  .disc {
    position: relative;
    width: 84%;
    aspect-ratio: 1;
    transform-style: preserve-3d;
    transition: transform var(--flip);
    forced-color-adjust: none;
  }
  .white {
    transform: rotateY(180deg);
  }
  .disc::before,
  .disc::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background: var(--mark, none), radial-gradient(circle at 36% 30%, #45454a, #131315 62%);
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.55);
    backface-visibility: hidden;
  }
  .disc::after {
    background: var(--mark, none), radial-gradient(circle at 36% 30%, #fff, var(--ivory-shade) 90%);
    transform: rotateY(180deg);
  }
  .last {
    --mark: radial-gradient(closest-side, #d9542b 22%, transparent 26%);
  }
</style>
