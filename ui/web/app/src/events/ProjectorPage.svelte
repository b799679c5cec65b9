<!-- An event for the wall: how to enter, every board, and the standings. What does not fit takes turns. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import QrCode from '../controls/QrCode.svelte';
  import { t } from '../lib/text.svelte';
  import { keepAwake } from '../lib/wake-lock';
  import { shareable } from '../net/server.svelte';
  import Pending from '../shell/Pending.svelte';
  import { LiveEvent } from './live.svelte';
  import SmallBoard from './SmallBoard.svelte';
  import Standings from './Standings.svelte';
  import { stageOf, termsOf, titleOf } from './words';

  let { id }: { id: string } = $props();

  const [BOARDS_AT_ONCE, LINES_AT_ONCE, TURN_MS] = [12, 12, 12_000];
  const event = new LiveEvent(untrack(() => id));
  const view = $derived(event.view);
  let turn = $state(0);

  function shown(count: number, atOnce: number): [number, number] {
    const first = (turn % Math.max(1, Math.ceil(count / atOnce))) * atOnce;
    return [first, first + atOnce];
  }

  const all = $derived(view?.status === 'closed' ? [] : [...(view?.rounds.at(-1) ?? []).entries()]);
  const boards = $derived(all.slice(...shown(all.length, BOARDS_AT_ONCE)));
  const columns = $derived(Math.max(2, Math.ceil(Math.sqrt(Math.min(all.length, BOARDS_AT_ONCE)))));
  const url = $derived(shareable(`e/${id}`));
  const takesEntries = $derived(view?.status !== 'closed' && !view?.is_locked);

  $effect(keepAwake);
  $effect(() => {
    const timer = setInterval(() => turn++, TURN_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{t('web-screen')} · Parlour</title></svelte:head>

{#if view}
  <div class="wall">
    <header>
      <h1>{titleOf(view)} <span class="soft">· {stageOf(view)}</span></h1>
      <p class="soft">{termsOf(view)}</p>
    </header>
    {#if boards.length > 0}
      <ol
        class={['boards plain-list', { 'one-row': boards.length <= columns }]}
        style:--columns={columns}
        aria-label={t('club-pairings')}
      >
        {#each boards as [at, board] (`${view.rounds.length} ${at}`)}<SmallBoard
            {view}
            {board}
            number={at + 1}
          />{/each}
      </ol>
    {:else}
      <div class="invite">
        <QrCode text={url} label={t('web-qr-code')} />
        <p>{t(takesEntries ? 'club-scan-to-enter' : 'club-scan-to-follow')}</p>
      </div>
    {/if}
    <div class="side">
      <Standings {view} places={shown(view.standings.length, LINES_AT_ONCE)} />
      {#if boards.length > 0}
        <div class="foot">
          <QrCode text={url} label={t('web-qr-code')} />
          <p class="soft">{t(takesEntries ? 'club-scan-to-enter' : 'club-scan-to-follow')}</p>
        </div>
      {/if}
    </div>
  </div>
{:else}
  <h1 class="sr-only">{t('web-screen')}</h1>
  <Pending answer={event} />
{/if}

<style>
  /* Everything is measured in rem, so it grows with the wall. */
  :global(html:has(.wall)) {
    font-size: max(90%, min(1.25vw, 2.05vh));
  }

  .wall {
    display: grid;
    gap: var(--space-4) var(--space-5);
    padding: var(--space-4) var(--space-5);
  }

  header {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }

  .boards {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--space-3);
    font-size: 1.1rem;
  }

  /* Two boards would be stretched to the height of the wall. */
  .one-row {
    align-self: start;
    width: 100%;
    max-height: 100%;
    aspect-ratio: 12 / 7;
  }

  .invite {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    font: 600 var(--text-2xl) var(--font-display);
    text-align: center;
    --qr-size: min(58vh, 80vw);
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
    font-size: 1.1rem;
    --gap: var(--space-2);
    --qr-size: 6rem;
  }

  .side :global(.listing :is(th, td)) {
    padding-block: 0.25rem;
  }

  .foot {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-top: auto;
  }

  .foot p {
    flex: 1;
  }

  @media (width >= 56rem) {
    .wall {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 27rem;
      height: 100dvh;
    }
  }
</style>
