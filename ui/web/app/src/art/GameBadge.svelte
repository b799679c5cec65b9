<!-- A game's picture at the size of a line in a list. -->
<script lang="ts">
  import type { GameKind } from '../generated/any';
  import GameArt from './GameArt.svelte';

  let { game }: { game: GameKind } = $props();
</script>

<span><GameArt {game} /></span>

<style>
  span {
    flex: none;
    width: 3.5rem;
    height: 2.75rem;
    overflow: hidden;
    border-radius: var(--radius-sm);
    background: var(--felt);
  }
</style>
