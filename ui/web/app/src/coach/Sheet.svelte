<!-- A page that is mostly a board, so its heading is small and shares a line with the choice in `beside`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, beside, children }: { title: string; beside?: Snippet | undefined; children: Snippet } =
    $props();
</script>

<svelte:head><title>{title} · Parlour</title></svelte:head>

<div class="sheet stack">
  <div class="heading">
    <h1>{title}</h1>
    {#if beside}<div class="beside">{@render beside()}</div>{/if}
  </div>
  {@render children()}
</div>

<style>
  .sheet {
    --gap: clamp(var(--space-3), 1.5vw, var(--space-4));
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--gap) var(--gutter) var(--space-7);
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-6);
    overflow-wrap: anywhere;
  }
  h1 {
    flex: 999 1 auto;
    font-size: clamp(1.25rem, 1rem + 1vw, 1.75rem);
  }
  .beside {
    flex: 1 1 auto;
    min-width: min(100%, clamp(21rem, 36%, 27rem));
  }
  .sheet :global(.row > .button:not(.square, .quiet)) {
    flex-grow: 1;
    padding-inline: var(--space-2);
  }
</style>
