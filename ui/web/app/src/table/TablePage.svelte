<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { go, place } from '../lib/router.svelte';
  import { play } from '../lib/sound';
  import { t } from '../lib/text.svelte';
  import { wordRefusal } from '../lib/wording';
  import { token } from '../net/identity.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import Connecting from './Connecting.svelte';
  import Invitation from './Invitation.svelte';
  import Notices from './Notices.svelte';
  import { takeOver } from './opening.svelte';
  import { hasFreeSeat } from './seats';
  import { Session } from './session.svelte';
  import Table from './Table.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  let { id }: { id: string } = $props();

  const table = untrack(() => id);
  const watches = place().query.has('watch');
  /** A newcomer looks first, so that they can give a name; anyone else sits straight down. */
  let invited = $state(!watches && !token.value);
  let session = $state.raw(
    takeOver(table) ?? new Session({ type: watches || !token.value ? 'watch' : 'sit', table }),
  );
  onDestroy(() => session.close());

  const info = $derived(session.info);
  const update = $derived(session.stage.update);
  const playing = $derived(info?.status === 'playing');
  const seated = $derived(info?.yours.some((seat) => !info.seats[seat]?.left) ?? false);
  const hasLeft = $derived(playing && !seated && info?.yours.length !== 0);

  function sit() {
    session.close();
    session = new Session({ type: 'sit', table });
    invited = false;
  }

  function watch() {
    invited = false;
    go(`t/${table}?watch`, { replace: true });
  }

  $effect(() => {
    if (playing) play('start');
  });

  // A reload must find the seat again, but must not sit someone down who has just got up.
  $effect(() => {
    const path = seated ? `t/${table}` : hasLeft && info?.rounds ? `t/${table}?watch` : undefined;
    untrack(() => path && place().path === `t/${table}` && go(path, { replace: true }));
  });
</script>

{#if session.failure}
  <DeadEnd title={t('web-no-table')} cause={wordRefusal(session.failure)} />
{:else if info && invited && !seated && hasFreeSeat(info)}
  <Invitation {info} onsit={sit} onwatch={watch} />
{:else if info?.status === 'filling'}
  <WaitingRoom {session} {info} />
{:else if info && update}
  <Table {session} {info} {update} />
{:else}
  <Connecting />
{/if}
<Notices {session} />
