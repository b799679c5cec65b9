<!-- A game's picture across the top of a narrow page. -->
<script lang="ts">
  import type { GameKind } from '../generated/any';
  import GameArt from './GameArt.svelte';

  let { game }: { game: GameKind } = $props();
</script>

<div><GameArt {game} /></div>

<style>
  div {
    height: 10rem;
    overflow: hidden;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--felt);
  }
</style>
