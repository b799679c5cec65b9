<script lang="ts">
  import { untrack } from 'svelte';
  import OthelloBoard from '../../../boards/othello/OthelloBoard.svelte';
  import Button from '../../../controls/Button.svelte';
  import Segmented from '../../../controls/Segmented.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import type { Layout } from '../../../generated/coach';
  import { go } from '../../../lib/router.svelte';
  import { Stored } from '../../../lib/stored.svelte';
  import { t } from '../../../lib/text.svelte';
  import { wordPhrase } from '../../../lib/wording';
  import Pending from '../../../shell/Pending.svelte';
  import { arrowSteps } from '../../arrows';
  import BoardAndPanel from '../../BoardAndPanel.svelte';
  import Explorer from '../../library/Explorer.svelte';
  import { fieldsOf, filtersOf } from '../../library/filters';
  import KeepLine from '../../library/KeepLine.svelte';
  import PlayOn from '../../library/PlayOn.svelte';
  import { seatLabel } from '../../names';
  import ReviewAs from '../../ReviewAs.svelte';
  import { Analysed } from '../analysed.svelte';
  import LinkButton from '../LinkButton.svelte';
  import type { AnalysisProps } from '../props';
  import { Deepening } from './deepening.svelte';
  import EngineLines from './EngineLines.svelte';
  import { branchesOf, including, mainLineFrom, movesOf, without } from './lines';
  import SetUp from './SetUp.svelte';
  import Variations from './Variations.svelte';

  let { query }: AnalysisProps = $props();

  const MOST_LINES = 40;
  const start = $derived(query.get('start') ?? '');
  const tidy = (line: string) => movesOf(line.toLowerCase()).join('');
  const path = $derived(tidy(query.get('moves') ?? ''));
  const lines = $derived([...query.getAll('line').slice(-MOST_LINES).map(tidy), path].reduce(including, []));
  const layoutOf = (line: string): Layout => ({ game: 'othello', start, moves: movesOf(line) });

  const valued = new Stored('analysis-values', true);
  const analysed = new Analysed(
    () => layoutOf(path),
    () => false,
  );
  const search = new Deepening(() => (valued.value ? layoutOf(path) : undefined));
  const advice = $derived(analysed.isCurrent ? search.values?.advice : undefined);
  const filters = $derived(filtersOf(query));
  const position = $derived(analysed.position.value);
  const view = $derived(position?.view?.game === 'othello' ? position.view : undefined);
  const players = $derived([0, 1].map((seat) => ({ name: seatLabel('othello', seat) })));
  const end = $derived(mainLineFrom(lines, path).at(-1) ?? path);
  /** A phone has room beside its board for only one of the two. */
  const showsExplorer = new Stored('analysis-explorer', false);
  if (untrack(() => query).has('explore')) showsExplorer.value = true;
  const panels = $derived([
    { value: false, label: t('library-head-value') },
    { value: true, label: t('library-explorer') },
  ]);
  let task = $state<'set-up' | 'review' | 'play' | 'keep'>();
  const transcript = $derived(position?.transcript ?? '');
  /** Only a line from the usual start is an opening, and its transcript has no board in front. */
  const isOpening = $derived(/^([a-h][1-8])+$/.test(transcript));

  function show(moves: string, kept = lines, from = start, wanted = filters) {
    const all = including(kept, moves);
    const fields = [
      ['start', from],
      ['moves', moves],
      ...(all.join() === moves ? [] : all.map((line) => ['line', line])),
      ...fieldsOf(wanted),
    ];
    go(`analysis/othello?${new URLSearchParams(fields.filter(([, value]) => value))}`, {
      replace: from === start && kept.length > 0,
    });
  }

  /** Takes a line in among the variations, so that the arrows step along it. */
  const follow = (line: string, played: number) =>
    show(path + line.slice(0, 2 * played), including(lines, path + line));
  const back = () => show(path.slice(0, -2));
  const forward = () => show(branchesOf(lines, path)[0] ?? path);

  function begin(from: string, moves: string[]) {
    task = undefined;
    show(moves.join(''), [], from);
  }
</script>

<svelte:window onkeydown={task ? undefined : arrowSteps(back, forward)} />

{#if task === 'set-up' && view}
  <SetUp {view} ondone={begin} oncancel={() => (task = undefined)} />
{:else if view && position}
  <BoardAndPanel top="13rem">
    {#snippet board()}
      <OthelloBoard
        {view}
        {players}
        legal={analysed.isCurrent ? position.legal : []}
        {advice}
        onaction={(square) => show(path + square)}
      />
    {/snippet}
    <div class="steps">
      <Button icon="first" label={t('study-first')} onclick={() => show('')} />
      <Button icon="back" label={t('study-previous')} onclick={back} />
      <Button icon="forward" label={t('study-next')} onclick={forward} />
      <Button icon="last" label={t('study-last')} onclick={() => show(end)} />
      <Button
        icon="close"
        label={t('study-delete-move')}
        disabled={!path}
        onclick={() => show(path.slice(0, -2), without(lines, path))}
      />
    </div>
    <div class="row state">
      <p role="status">
        <b>
          {view.mover === null
            ? t('study-game-over')
            : t('study-to-move', { side: seatLabel('othello', view.mover) })}
        </b>
        {#if position.opening}<span class="small soft" data-opening>{wordPhrase(position.opening)}</span>{/if}
      </p>
      <label class="row">{t('study-show-values')} <Switch bind:checked={valued.value} /></label>
    </div>
    <div class="later"><Variations {lines} {path} onselect={(step) => show(step)} /></div>
    <div class="tools later">
      <Button icon="grid" onclick={() => (task = 'set-up')}>{t('study-set-up')}</Button>
      <LinkButton />
      <Button icon="chart" disabled={!end} onclick={() => (task = 'review')}>{t('study-review')}</Button>
      <Button icon="book" disabled={!isOpening} onclick={() => (task = 'keep')}>{t('prepare-keep')}</Button>
      <Button icon="bot" disabled={view.mover === null} onclick={() => (task = 'play')}>
        {t(filters.player ? 'prepare-spar' : 'prepare-play-on')}
      </Button>
    </div>
    {#if valued.value && view.mover !== null}
      <div class="choice">
        <Segmented label={t('prepare-panel')} options={panels} bind:value={showsExplorer.value} />
      </div>
      <div class={{ spare: showsExplorer.value }}><EngineLines {search} onfollow={follow} /></div>
    {/if}
    <div class={{ spare: valued.value && view.mover !== null && !showsExplorer.value }}>
      <Explorer
        position={transcript}
        mover={view.mover ?? 0}
        {advice}
        {filters}
        onfilter={(wanted) => show(path, lines, start, wanted)}
        onplay={(square) => analysed.isCurrent && show(path + square)}
      />
    </div>
  </BoardAndPanel>
{:else}
  <Pending answer={analysed.position} />
  {#if analysed.position.fault}<a href="analysis/othello">{t('study-start-afresh')}</a>{/if}
{/if}
{#if task === 'review'}
  <ReviewAs
    {players}
    request={(seat) => ({ type: 'layout', layout: layoutOf(end), seat })}
    onclose={() => (task = undefined)}
  />
{/if}

{#if task === 'play' && view}
  <PlayOn start={transcript} mover={view.mover ?? 0} {filters} onclose={() => (task = undefined)} />
{:else if task === 'keep' && view}
  <KeepLine moves={transcript} lastMover={1 - (view.mover ?? 0)} onclose={() => (task = undefined)} />
{/if}

<style>
  .steps {
    display: grid;
    grid-template-columns: 1fr 1.5fr 1.5fr 1fr 1fr;
    gap: var(--space-2);
  }
  .state {
    flex-wrap: nowrap;
    justify-content: space-between;
    min-height: 2.5rem;
  }
  .state p {
    display: grid;
    line-height: 1.2;
  }
  .state label {
    flex: none;
  }
  .tools {
    display: flex;
    gap: var(--space-1);
  }
  /* Five in a row, each with its icon above its words. */
  .tools > :global(.button) {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    padding: var(--space-1) 2px;
    font-size: var(--text-xs);
  }

  @media (max-width: 55.99rem) {
    .spare {
      display: none;
    }
    .later {
      order: 1;
    }
  }

  @media (min-width: 56rem) {
    .choice {
      display: none;
    }
  }
</style>
