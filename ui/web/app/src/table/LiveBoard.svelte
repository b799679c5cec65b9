<!-- Joins a session to its game's board. -->
<script lang="ts">
  import Board from '../boards/Board.svelte';
  import type { TableInfo } from '../generated/protocol';
  import { t } from '../lib/text.svelte';
  import { castOf } from './seats';
  import type { Session } from './session.svelte';

  const NOTHING: string[] = [];

  let { session, info }: { session: Session; info: TableInfo } = $props();
  const { stage, advice } = $derived(session);
  const legal = $derived((session.canMove && session.prompt?.legal) || NOTHING);
  const seat = $derived(stage.update?.prompts[0]?.seat);
  const cast = $derived(castOf(info));
  const players = $derived(cast.names.map((name, at) => ({ name: at === cast.you ? t('web-you') : name })));
</script>

{#if stage.view}
  <Board
    game={stage.view.game}
    view={stage.view}
    events={stage.events}
    {legal}
    {players}
    seats={info.yours}
    {seat}
    {advice}
    onaction={(action) => session.act(action)}
    onbusy={(busy) => stage.setBusy(busy)}
  />
{/if}
