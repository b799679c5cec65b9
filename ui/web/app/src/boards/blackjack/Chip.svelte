<script lang="ts">
  import { CHIP_COLOURS } from './chips';

  let { value, plain = false }: { value: number; plain?: boolean } = $props();

  const [colour, spots] = $derived(CHIP_COLOURS.get(value) ?? []);
</script>

<svg viewBox="-24 -24 48 48" aria-hidden="true">
  <circle r="23.5" fill={colour} stroke="#0005" />
  <circle r="20" fill="none" stroke={spots} stroke-width="6" pathLength="48" stroke-dasharray="3 5" />
  <circle r="14" fill={plain ? colour : '#fffaec'} stroke={plain ? spots : '#0003'} />
  {#if !plain}
    <text y="4.5">{value < 1000 ? value : `${value / 1000}k`}</text>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  text {
    font:
      700 12px system-ui,
      sans-serif;
    text-anchor: middle;
    fill: #26211a;
  }
</style>
