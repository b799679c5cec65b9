<script lang="ts">
  import Icon from '../controls/Icon.svelte';
  import type { Player } from '../generated/protocol';

  /** `disc` is the colour that the seat plays, in a game that has sides. */
  let { player, disc }: { player: Player | null; disc?: 'black' | 'white' } = $props();
</script>

<span class={[disc, { free: !player, bot: player?.bot }]} aria-hidden="true">
  {#if player?.bot}<Icon name="bot" />{:else if player}{[...player.name][0]?.toUpperCase()}{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border-radius: 50%;
    background: var(--walnut-light);
    color: var(--ivory);
    font-family: var(--font-display);
    font-weight: 600;
    line-height: 1;
  }

  .bot {
    background: var(--baize);
  }

  .black {
    background: var(--ebony);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  .white {
    background: var(--ivory);
    color: var(--ebony);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  .free {
    border: 1.5px dashed var(--line-strong);
    background: none;
  }
</style>
