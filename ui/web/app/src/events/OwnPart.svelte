<!-- What the visitor can do now: enter, play, wait, or see how they did. -->
<script lang="ts">
  import Button from '../controls/Button.svelte';
  import Confirm from '../controls/Confirm.svelte';
  import type { EventView } from '../generated/event';
  import { go } from '../lib/router.svelte';
  import { number, t } from '../lib/text.svelte';
  import { wordPhrases } from '../lib/wording';
  import { chosenName, playerName } from '../net/identity.svelte';
  import NameField from '../settings/NameField.svelte';
  import Notifications from '../settings/Notifications.svelte';
  import DailyShare from './DailyShare.svelte';
  import type { LiveEvent } from './live.svelte';
  import { awaitsResult, nameOf, sideName } from './words';

  let { event, view, stage }: { event: LiveEvent; view: EventView; stage: string } = $props();

  const id = $props.id();
  let name = $state(chosenName());
  let fault = $state('');
  let isLeaving = $state(false);

  const { entrant, table, may_play: mayPlay, is_done: isDone } = $derived(view.entry);
  const own = $derived(view.people[entrant ?? -1]);
  const line = $derived(view.standings.find((one) => one.entrant === entrant));
  const isOpen = $derived(view.status !== 'closed');
  const isDuplicate = $derived(view.format === 'duplicate');
  const boards = $derived(view.rounds.at(-1) ?? []);
  const index = $derived(boards.findIndex(({ entrants }) => entrants.includes(entrant ?? -1)));
  const board = $derived(boards[index]);
  const seat = $derived(board?.entrants.indexOf(entrant ?? -1) ?? 0);
  const mayEnter = $derived(isOpen && (own ? own.withdrawn : !view.is_locked));
  const playsAtOnce = $derived(isDuplicate && view.status === 'running' && !line?.game);

  async function enter(submitted: SubmitEvent) {
    submitted.preventDefault();
    const [typed, plays] = [name.trim() || undefined, playsAtOnce];
    if (!(await event.ask({ type: 'enter', name: typed }, (why) => (fault = why)))) return;
    if (typed) playerName.value = typed;
    if (plays) await play();
  }

  async function play() {
    const opened = (await event.ask({ type: 'play' })) && event.view?.entry.table;
    if (opened) go(`t/${opened}`);
  }
</script>

<section class="panel stack" aria-labelledby="{id}-stage">
  <h2 id="{id}-stage">{stage}</h2>
  {#if isDuplicate && isOpen && !line?.game}<p class="small soft">{t('club-duplicate-how')}</p>{/if}
  {#if board && awaitsResult(board) && isOpen}
    <p role="status">
      {t(table ? 'club-your-game' : 'club-your-real-board', {
        board: index + 1,
        side: sideName(view, seat),
        opponent: nameOf(view, board.entrants[1 - seat]),
      })}
    </p>
  {/if}
  {#if table}
    <Button kind="primary" href="t/{table}">{t('club-go-to-game')}</Button>
  {:else if mayEnter}
    <form class="stack" onsubmit={enter}>
      <label for={id}>{t('web-your-name')}</label>
      <div class="row">
        <NameField {id} bind:value={name} />
        <Button kind={view.may_direct && !view.day ? 'plain' : 'primary'} type="submit">
          {t(playsAtOnce ? 'club-play' : 'club-enter')}
        </Button>
      </div>
      {#if fault}<p class="fault small" role="alert">{fault}</p>{/if}
    </form>
  {:else if mayPlay}
    <Button kind="primary" onclick={play}>{t('club-play')}</Button>
  {:else if line?.game}
    <p role="status">
      {wordPhrases([
        {
          id: 'club-your-score',
          args: { score: number(line.points ?? 0, { signed: view.game === 'blackjack' }) },
        },
        {
          id: isOpen ? 'club-others-withheld' : 'club-your-place',
          args: { rank: line.rank, count: view.people.length },
        },
      ])}
    </p>
    <Button icon="chart" href="review/{line.game}">{t('web-review')}</Button>
    {#if view.day && line.attempt === 'finished'}<DailyShare {view} game={line.game} />{/if}
  {:else if !own}
    <p class="soft">{t(isOpen ? 'error-event-locked' : 'club-closed-about')}</p>
  {:else if !isOpen}
    <p>{t('club-your-place', { rank: line?.rank ?? 0, count: view.people.length })}</p>
  {:else if !board || !awaitsResult(board)}
    <p role="status">
      {#if board?.entrants.length === 1}{t('club-your-bye')}{/if}
      {t(isDone ? 'club-you-are-done' : isDuplicate ? 'club-you-wait-for-start' : 'club-you-wait', {
        name: own.name,
      })}
    </p>
  {/if}
  {#if own && !isDone && !isDuplicate}<Notifications asOffer />{/if}
  {#if own && !own.withdrawn && !isDone && !table && !view.day}
    <Button kind="quiet" onclick={() => (isLeaving = true)}>{t('club-leave')}</Button>
  {/if}
</section>
{#if isLeaving}
  <Confirm
    title={t('club-leave')}
    about={t('club-leave-about')}
    action={t('club-leave')}
    onconfirm={() => event.ask({ type: 'leave' })}
    onclose={() => (isLeaving = false)}
  />
{/if}

<style>
  form {
    --gap: var(--space-1);
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
