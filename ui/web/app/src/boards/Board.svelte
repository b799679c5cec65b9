<!-- The board of any game, fetched when it is first needed. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { BoardProps, Game } from './types';

  const BOARDS: { [G in Game]: () => Promise<{ default: Component<BoardProps<G>> }> } = {
    othello: () => import('./othello/OthelloBoard.svelte'),
    blackjack: () => import('./blackjack/BlackjackBoard.svelte'),
    yahtzee: () => import('./yahtzee/YahtzeeBoard.svelte'),
  };
</script>

<script lang="ts" generics="G extends Game">
  import Button from '../controls/Button.svelte';
  import { t } from '../lib/text.svelte';

  let { game, ...props }: BoardProps<G> & { game: G } = $props();

  const shown = $derived(game);
  const loading = $derived(BOARDS[shown]());
</script>

<div class="board" data-board={game}>
  {#await loading}
    <div class="waiting" role="status"><span class="sr-only">{t('board-loading')}</span></div>
  {:then { default: Loaded }}
    <Loaded {...props} />
  {:catch}
    <div class="panel stack" role="alert">
      <p>{t('board-unloaded')}</p>
      <Button onclick={() => location.reload()}>{t('board-reload')}</Button>
    </div>
  {/await}
</div>

<style>
  .board {
    container: board / inline-size;
    width: 100%;
  }
  .waiting {
    height: min(100cqw, 30rem);
    border-radius: var(--radius-lg);
    background: var(--surface-sunk);
  }
</style>
