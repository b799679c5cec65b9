<!-- One drill after another: of a topic, of a review's mistakes, or whatever is due. -->
<script lang="ts">
  import Board from '../../boards/Board.svelte';
  import Button from '../../controls/Button.svelte';
  import type { Drill, DrillResult } from '../../generated/coach';
  import { isGame } from '../../lib/games';
  import { place } from '../../lib/router.svelte';
  import { TapGuard } from '../../lib/tap-guard.svelte';
  import { hasMessage, t } from '../../lib/text.svelte';
  import { wordPhrase } from '../../lib/wording';
  import { Fetched } from '../../net/fetched.svelte';
  import { gameInfo } from '../../net/server.svelte';

  import Pending from '../../shell/Pending.svelte';
  import { answerDrill, nextDrill } from '../api';
  import { Attempt } from '../attempt.svelte';
  import BoardAndPanel from '../BoardAndPanel.svelte';
  import Feedback from '../Feedback.svelte';
  import { named } from '../names';
  import Options from '../Options.svelte';
  import { choiceOf, queryOf, valuesOf } from '../rules';
  import RulesButton from '../RulesButton.svelte';
  import Sheet from '../Sheet.svelte';
  import CountDrill from './CountDrill.svelte';

  const PATH = 'drills/practise';

  // The page stays for a moment after the address has moved on, and must not fetch a drill for that.
  const last = { query: '' };
  const search = $derived(place().path === PATH ? (last.query = place().query.toString()) : last.query);
  const query = $derived(new URLSearchParams(search));
  const game = $derived([query.get('game')].find(isGame));
  const topic = $derived(query.get('topic') ?? undefined);
  const info = $derived(game && gameInfo(game));

  const drills = new Fetched((signal) => {
    if (query.has('preset') && !info) return undefined;
    const rules = query.has('preset') && info ? valuesOf(choiceOf(query, info), info) : undefined;
    const review = query.get('review') ?? undefined;
    return nextDrill({ game, topic, rules, review, lines: query.has('lines') }, signal);
  });
  const drill = $derived(drills.value);

  const attempt = new Attempt();
  let answered = $state.raw<{ drill: Drill; result: DrillResult }>();
  const result = $derived(answered?.drill === drill ? answered?.result : undefined);
  const tally = $state({ right: 0, asked: 0 });

  const guard = new TapGuard();

  function next() {
    if (drills.loading || guard.isUp) return;
    guard.afterAnswer();
    drills.retry();
  }

  const answer = (asked: Drill, action: string) =>
    attempt.run(async () => {
      guard.afterAnswer();
      answered = { drill: asked, result: await answerDrill({ key: asked.key, action }) };
      tally.asked++;
      tally.right += Number(answered.result.verdict.correct);
    });

  const title = $derived(
    hasMessage(`coach-topic-${topic}`) ? t(`coach-topic-${topic}`) : t('study-practice-title'),
  );
</script>

<Sheet {title}>
  {#if drill}
    {const open = $derived(!result && !attempt.busy && !drills.loading && !guard.isUp)}
    <BoardAndPanel>
      {#snippet above()}
        {#if result}
          <Feedback verdict={result.verdict} note={result.schedule}>
            <Button
              kind="primary"
              data-next
              aria-busy={drills.loading}
              aria-disabled={guard.isUp}
              onclick={next}
            >
              {result.due > 0 && !topic ? t('study-next-due', { count: result.due }) : t('study-next-drill')}
            </Button>
          </Feedback>
        {:else}
          <h2
            tabindex="-1"
            data-question={drill.key.type}
            {@attach (heading) => void (tally.asked > 0 && heading.focus())}
          >
            {wordPhrase(drill.question)}
          </h2>
        {/if}
      {/snippet}
      {#snippet board()}
        {#if drill.view}
          <Board
            game={drill.game}
            view={drill.view}
            players={named(drill.game, drill.players, drill.seat)}
            seats={[drill.seat]}
            legal={open ? drill.legal : []}
            advice={result?.verdict.advice ?? undefined}
            taken={result?.verdict.action}
            onaction={result ? undefined : (action) => answer(drill, action)}
          />
        {:else}
          {#key drill}
            <CountDrill
              cards={drill.cards}
              legal={drill.legal}
              answered={!!result}
              onanswer={(action) => answer(drill, action)}
            />
          {/key}
        {/if}
      {/snippet}
      {#if result?.verdict.advice}
        <Options
          advice={result.verdict.advice}
          names={result.verdict.option_names}
          taken={result.verdict.action}
        />
      {/if}
      {#if tally.asked > 0}<p class="soft figures">{t('study-tally', tally)}</p>{/if}
      <div class="row">
        {#if info && info.game !== 'othello' && drill.key.type === 'starter'}
          <RulesButton
            {info}
            values={drill.key.rules}
            link={(choice) => `${PATH}?${queryOf(choice, { game: drill.game, topic })}`}
          />
        {/if}
        <Button kind="quiet" icon="back" href="drills">{t('study-all-drills')}</Button>
      </div>
    </BoardAndPanel>
  {:else}
    <Pending answer={drills} />
    {#if drills.fault}<a href="drills">{t('study-all-drills')}</a>{/if}
  {/if}
</Sheet>

<style>
  h2 {
    font-size: clamp(1.125rem, 1rem + 0.7vw, 1.5rem);
    font-weight: 400;
    line-height: 1.3;
    text-wrap: wrap;
  }
</style>
