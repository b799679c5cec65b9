<!-- Baize inside a walnut rail. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="rail"><div class="felt">{@render children()}</div></div>

<style>
  .rail {
    --rail: clamp(5px, 1.3cqw, 13px);
    padding: var(--rail);
    border-radius: calc(var(--radius-lg) + var(--rail));
    background: var(--wood);
    box-shadow:
      inset 0 1px 0 rgb(255 255 255 / 0.18),
      var(--shadow-2);
  }

  .felt {
    --focus: var(--brass-light);
    position: relative;
    padding: clamp(8px, 2cqw, 20px);
    border-radius: var(--radius-lg);
    background: var(--felt) var(--baize);
    color: var(--on-baize);
    box-shadow:
      0 0 0 1px var(--brass-dark),
      inset 0 2px 14px rgb(0 0 0 / 0.4);
  }
</style>
