<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();
  const code = $derived(encode(text, { border: 3, ecc: 'M' }));
  const modules = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={modules} />
</svg>

<style>
  svg {
    display: block;
    width: var(--qr-size, 11rem);
    border-radius: var(--radius-md);
    background: var(--ivory);
    fill: var(--ebony);
    forced-color-adjust: none;
  }
</style>
