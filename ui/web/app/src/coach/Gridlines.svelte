<!-- The marks of a graph's upright axis, inside its `svg`. -->
<script lang="ts">
  import { number } from '../lib/text.svelte';
  import type { Axis } from './plot';

  let {
    y,
    left,
    right,
    signed = false,
  }: { y: Axis; left: number; right: number; signed?: boolean } = $props();
</script>

{#each y.ticks as tick (tick)}
  <line x1={left} x2={right} y1={y.at(tick)} y2={y.at(tick)} class={{ zero: tick === 0 }} />
  <text x={left - 6} y={y.at(tick) + 4}>{number(tick, { signed })}</text>
{/each}

<style>
  line {
    stroke: var(--line);
  }
  .zero {
    stroke: var(--line-strong);
  }
  text {
    fill: var(--ink-soft);
    font-size: 11px;
    text-anchor: end;
  }
</style>
