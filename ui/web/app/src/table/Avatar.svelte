<script lang="ts">
  import Icon from '../controls/Icon.svelte';
  import type { Player } from '../generated/protocol';

  let { player }: { player: Player | null } = $props();
</script>

<span class={{ free: !player, bot: player?.bot }} aria-hidden="true">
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

  .free {
    border: 1.5px dashed var(--line-strong);
    background: none;
  }
</style>
