<!-- How strong the chosen bot is, in plain words. -->
<script lang="ts">
  import type { GameKind } from '../generated/any';
  import { botLevel } from '../lib/preferences';
  import { wordPhrase } from '../lib/wording';
  import { gameInfo } from '../net/server.svelte';

  let { game }: { game: GameKind } = $props();

  const strength = $derived(gameInfo(game)?.levels[botLevel.value - 1]);
</script>

<p class="soft" data-strength>{strength ? wordPhrase(strength) : ''}</p>

<style>
  /* Room for two lines, so that nothing moves when the words come or change. */
  p {
    min-height: 2.6em;
    font-size: 0.8125rem;
    line-height: 1.3;
  }
</style>
