<!-- A game's pieces on baize. It fills its box. -->
<script lang="ts">
  import type { GameKind } from '../generated/any';
  import BlackjackArt from './BlackjackArt.svelte';
  import OthelloArt from './OthelloArt.svelte';
  import YahtzeeArt from './YahtzeeArt.svelte';

  const ART = { othello: OthelloArt, blackjack: BlackjackArt, yahtzee: YahtzeeArt };

  let { game }: { game: GameKind } = $props();
  const Art = $derived(ART[game]);
</script>

<svg viewBox="0 0 200 120" aria-hidden="true"><Art /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
