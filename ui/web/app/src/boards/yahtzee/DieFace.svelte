<!-- @component One face of a die, as wide as its box. A `face` of 0 is blank. -->
<script lang="ts">
  import { PIPS } from '../../art/pips';

  let { face }: { face: number } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  {#each PIPS[face] ?? [] as place (place)}
    <circle
      cx={26 + (place % 3) * 24}
      cy={26 + Math.floor(place / 3) * 24}
      r={face === 1 ? 13 : 9.5}
      class={{ one: face === 1 }}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 19%;
    background: radial-gradient(circle at 35% 28%, #fffefa 20%, #f1e9d4 85%, #e0d5b9);
    box-shadow:
      inset 0 0 0 1px #6b54282e,
      inset 0 -0.12em 0.2em #6b542833;
    fill: #221f1c;
  }
  .one {
    fill: #bd2130;
  }
</style>
