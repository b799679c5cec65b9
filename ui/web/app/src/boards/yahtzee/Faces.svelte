<!-- A few small dice, in a line of text. -->
<script lang="ts">
  import DieFace from './DieFace.svelte';

  let { faces }: { faces: readonly number[] } = $props();
</script>

<span class="faces" role="img" aria-label={faces.join(' ')}>
  {#each faces as face, at (at)}<span><DieFace {face} /></span>{/each}
</span>

<style>
  .faces {
    display: inline-flex;
    gap: 2px;
    vertical-align: -0.3em;
  }
  .faces span {
    width: 1.3em;
    border-radius: 19%;
    box-shadow: 0 0 0 1px rgb(0 0 0 / 0.25);
  }
</style>
