<!-- A review of one seat's game: its account, its graph, and any decision in detail. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from '../../boards/Board.svelte';
  import Button from '../../controls/Button.svelte';
  import Segmented from '../../controls/Segmented.svelte';
  import type { Review, Verdict } from '../../generated/coach';
  import { go, place } from '../../lib/router.svelte';
  import { t } from '../../lib/text.svelte';
  import { Fetched } from '../../net/fetched.svelte';
  import Pending from '../../shell/Pending.svelte';
  import { movesOf } from '../analysis/othello/lines';
  import { analyse, study, tryAgain } from '../api';
  import { Attempt } from '../attempt.svelte';
  import BoardAndPanel from '../BoardAndPanel.svelte';
  import Feedback from '../Feedback.svelte';
  import { boardLink } from '../library/links';
  import { named } from '../names';
  import Options from '../Options.svelte';
  import Sheet from '../Sheet.svelte';
  import WinGraph from '../WinGraph.svelte';
  import Account from './Account.svelte';
  import BetterLine from './BetterLine.svelte';
  import { costliest, racingMoments, stopsOf, winChances } from './decisions';
  import Explanation from './Explanation.svelte';
  import Export from './Export.svelte';
  import Graph from './Graph.svelte';
  import Mistakes from './Mistakes.svelte';
  import Stepping from './Stepping.svelte';

  interface Props {
    id: string;
    review: Review;
    yours: number[];
    done: boolean;
    /** A second try is marked by perfect play, so a review by another standard offers none. */
    mayRetry: boolean;
    children: Snippet;
  }

  let { id, review, yours, done, mayRetry, children }: Props = $props();

  /** The seat and the decision are in the address, counted from 1, so that each position has a link. */
  const asked = (name: string) => Number(place().query.get(name)) - 1;
  const you = $derived(yours.length === 1 ? yours[0] : undefined);
  const players = $derived(named(review.game, review.players, you));
  /** Othello is stepped through on its board, which must not jump on a phone as the reasons change. */
  const boardFirst = $derived(review.game === 'othello');
  const seat = $derived(review.players[asked('seat')] ? asked('seat') : (yours[0] ?? 0));
  const ledger = $derived(review.seats[seat]);
  const stops = $derived(stopsOf(ledger));
  const mistakes = $derived(costliest(review, seat));
  const moments = $derived(racingMoments(review, seat));
  const chances = $derived(winChances(review));
  const wanted = $derived(
    review.decisions[asked('decision')] ? asked('decision') : ((done ? mistakes[0] : undefined) ?? stops[0]),
  );

  const position = new Fetched((signal) => {
    const index = wanted;
    return index === undefined ? undefined : study(id, index, signal).then((found) => ({ ...found, index }));
  });
  const shown = $derived(position.value);
  const decision = $derived(shown && review.decisions[shown.index]);

  const attempt = new Attempt();
  let retry = $state.raw<{ index: number; verdict?: Verdict }>();
  const trying = $derived(retry?.index === shown?.index ? retry : undefined);
  const hidden = $derived(trying !== undefined && !trying.verdict);

  /** How many moves of a decision's better line are to be on the board. */
  let along = $state.raw<{ index: number; played: number }>();
  const played = $derived(along && along.index === shown?.index ? along.played : 0);
  const ahead = new Fetched((signal) => {
    if (played === 0 || !shown?.layout) return undefined;
    const moves = [...shown.layout.moves, ...movesOf(decision?.better_line ?? '').slice(0, played)];
    return analyse({ game: 'othello', start: shown.layout.start, moves }, false, signal);
  });
  const viewAhead = $derived(played > 0 ? ahead.value?.view : undefined);

  const analysisLink = $derived.by(() => {
    if (!shown?.layout) return undefined;
    const { start, moves } = shown.layout;
    const lines = [shown.continuation, decision?.better_line].flatMap((rest) =>
      rest ? moves.join('') + rest : [],
    );
    return boardLink({ start, lines, played: moves.length });
  });

  function select(index: number) {
    [retry, along] = [undefined, undefined];
    go(`review/${id}?seat=${seat + 1}&decision=${index + 1}`, { replace: true });
  }

  function again(index: number) {
    select(index);
    retry = { index };
  }

  const answer = (index: number, action: string) =>
    attempt.run(async () => {
      const verdict = await tryAgain(id, index, action);
      if (retry?.index === index) retry = { index, verdict };
    });
</script>

{#snippet whose()}
  <Segmented
    label={t('study-whose')}
    options={players.map(({ name }, value) => ({ value, label: name }))}
    bind:value={() => seat, (next) => go(`review/${id}?seat=${next + 1}`, { replace: true })}
  />
{/snippet}

{#snippet explanation()}
  {#if decision && shown && !trying}
    <Explanation
      {review}
      {decision}
      name={decision.seat === seat ? undefined : players[decision.seat]?.name}
      onretry={mayRetry ? () => again(shown.index) : undefined}
    >
      {#if decision.better_line}
        <BetterLine
          line={decision.better_line}
          {played}
          onstep={(played) => (along = { index: shown.index, played })}
        />
      {/if}
    </Explanation>
  {/if}
{/snippet}

<Sheet
  title={t('study-review-of', { game: t(`game-${review.game}`) })}
  beside={players.length > 1 ? whose : undefined}
>
  {@render children()}
  <Account {review} {seat} {done} you={you === seat}>
    {#if yours.includes(seat)}
      <Button
        kind="primary"
        icon="target"
        href="drills/practise?game={review.game}{mistakes.length > 0 ? `&review=${id}` : ''}"
      >
        {t(mistakes.length > 0 ? 'study-practise-these' : 'study-practise')}
      </Button>
    {/if}
    <Export {id} game={review.game} />
  </Account>

  {#if ledger && stops.length > 0}
    <BoardAndPanel top="20rem">
      {#snippet above()}
        {#if chances.length > 1}<WinGraph {chances} {players} marked={wanted} />{/if}
        <Graph {review} {ledger} selected={wanted} onselect={select} />
        {#if decision}<Stepping {stops} {decision} selected={wanted} onselect={select} />{/if}
        {#if trying?.verdict}
          <Feedback verdict={trying.verdict}>
            {#if !trying.verdict.correct}<Button icon="reset" onclick={() => again(trying.index)}>
                {t('study-try-again')}
              </Button>{/if}
            <Button onclick={() => select(trying.index)}>{t('study-back-to-review')}</Button>
          </Feedback>
        {:else if trying}
          <section
            class="panel row asking"
            tabindex="-1"
            aria-label={t('study-try-again')}
            {@attach (section) => section.focus()}
          >
            <b>{t('study-find-better')}</b>
            <Button kind="quiet" onclick={() => (retry = undefined)}>{t('study-show-answer')}</Button>
          </section>
        {:else if !boardFirst}
          {@render explanation()}
        {/if}
      {/snippet}
      {#snippet board()}
        {#if shown && decision}
          <Board
            game={review.game}
            view={viewAhead ?? shown.view}
            {players}
            seats={[shown.seat]}
            legal={hidden && !attempt.busy ? shown.legal : []}
            advice={hidden || viewAhead ? undefined : decision.advice}
            taken={trying || viewAhead ? trying?.verdict?.action : decision.action}
            onaction={hidden ? (action) => answer(shown.index, action) : undefined}
          />
        {:else}
          <Pending answer={position} />
        {/if}
      {/snippet}
      {#if boardFirst}{@render explanation()}{/if}
      {#if shown && decision && !hidden}
        <Options
          advice={decision.advice}
          names={shown.option_names}
          taken={trying?.verdict?.action ?? decision.action}
        />
        {#if analysisLink}<Button icon="grid" href={analysisLink}>{t('prepare-analyse')}</Button>{/if}
      {/if}
      {#if done}<Mistakes
          {review}
          {mistakes}
          {moments}
          selected={wanted}
          onselect={select}
          onretry={mayRetry ? again : undefined}
        />{/if}
    </BoardAndPanel>
  {:else if done}
    <p class="soft">{t('study-no-decisions')}</p>
  {/if}
</Sheet>

<style>
  .asking {
    justify-content: space-between;
    padding-block: var(--space-2);
    border-color: var(--brass);
    background: var(--gold-wash);
  }
</style>
