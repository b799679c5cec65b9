<script lang="ts">
  import { toastText } from '../lib/toast.svelte';
</script>

<div role="alert">
  {#if toastText()}<p>{toastText()}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: auto var(--space-4) max(var(--space-5), env(safe-area-inset-bottom));
    z-index: 20;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }

  p {
    max-width: 32rem;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-md);
    background: var(--ink);
    color: var(--page);
    box-shadow: var(--shadow-3);
    overflow-wrap: anywhere;
  }
</style>
