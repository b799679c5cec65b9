<!-- The value of a seat's game as it went. Slopes are luck, and upright drops are the seat's own choices. -->
<script lang="ts">
  import type { Ledger, Review } from '../../generated/coach';
  import { t } from '../../lib/text.svelte';
  import { wordPhrase } from '../../lib/wording';
  import Gridlines from '../Gridlines.svelte';
  import { axis, type Point, pointList } from '../plot';
  import { isCostly, stopsOf } from './decisions';
  import { nearest, stepsOf } from './graph';

  interface Props {
    review: Review;
    ledger: Ledger;
    selected: number | undefined;
    onselect: (decision: number) => void;
  }

  let { review, ledger, selected, onselect }: Props = $props();

  const [HEIGHT, LEFT, MARGIN] = [150, 38, 9];
  let width = $state(320);

  // Both sides' slips add up to more discs than a board holds, so Othello has no line of flawless play.
  const chancy = $derived(review.currency !== 'discs');
  const steps = $derived(stepsOf(ledger.graph));
  const stops = $derived(stopsOf(ledger));
  /** While the review fills in, room is left for what is to come. */
  const pitch = $derived(
    (width - LEFT - MARGIN) /
      Math.max(1, ((steps.length - 1) * review.total) / Math.max(1, review.decisions.length)),
  );
  const x = (at: number) => LEFT + at * pitch;
  const y = $derived(
    axis(
      steps.flatMap((step) => [step.value, chancy ? step.flawless : step.before]),
      HEIGHT - MARGIN,
      MARGIN,
    ),
  );
  const played = $derived(
    steps.flatMap((step, at): Point[] => [
      [x(at), y.at(step.before)],
      [x(at), y.at(step.value)],
    ]),
  );
  const flawless = $derived(steps.map((step, at): Point => [x(at), y.at(step.flawless)]));
  const cursor = $derived(steps.findIndex(({ decision }) => decision === selected));
  const stop = $derived(stops.indexOf(selected ?? -1));
  const current = $derived(review.decisions[selected ?? -1]);

  function marked(index: number | null): boolean {
    const decision = review.decisions[index ?? -1];
    return decision !== undefined && isCostly(decision) && review.seats[decision.seat] === ledger;
  }

  function onclick({ clientX, currentTarget }: MouseEvent & { currentTarget: HTMLElement }) {
    const decision = nearest(
      steps,
      (clientX - currentTarget.getBoundingClientRect().x - LEFT) / pitch,
      6 / pitch,
      marked,
    );
    if (decision !== undefined) onselect(decision);
  }

  function onkeydown(event: KeyboardEvent) {
    const targets: Record<string, number> = {
      ArrowLeft: stop - 1,
      ArrowDown: stop - 1,
      ArrowRight: stop + 1,
      ArrowUp: stop + 1,
      Home: 0,
      End: stops.length - 1,
    };
    const decision = stops[targets[event.key] ?? -1];
    if (decision === undefined || event.altKey) return;
    event.preventDefault();
    onselect(decision);
  }
</script>

<figure>
  <div
    role="slider"
    tabindex="0"
    aria-label={t('study-graph')}
    aria-valuemin={1}
    aria-valuemax={stops.length}
    aria-valuenow={Math.max(1, stop + 1)}
    aria-valuetext={current && `${wordPhrase(current.place)}, ${t(`coach-grade-${current.grade}`)}`}
    bind:clientWidth={width}
    {onclick}
    {onkeydown}
  >
    <svg height={HEIGHT} aria-hidden="true">
      <Gridlines {y} left={LEFT} right={width - MARGIN} signed={review.currency !== 'points'} />
      {#if chancy}
        <polygon class="lost" points={pointList([...played, ...flawless.toReversed()])} />
        <polyline class="flawless" points={pointList(flawless)} />
      {/if}
      {#if cursor >= 0}<line class="cursor" x1={x(cursor)} x2={x(cursor)} y2={HEIGHT} />{/if}
      <polyline class="played" points={pointList(played)} />
      {#each steps as step, at (at)}
        {#if marked(step.decision)}
          <line class="drop" x1={x(at)} x2={x(at)} y1={y.at(step.before)} y2={y.at(step.value)} />
          <path class="mark" d="M{x(at) - 5} {y.at(step.value) - 2}h10l-5 8z" data-mistake={step.decision} />
        {/if}
      {/each}
    </svg>
  </div>
  <figcaption class="soft">
    <span><i class="played"></i>{t(`study-key-${review.currency}`)}</span>
    {#if chancy}<span><i class="flawless"></i>{t('study-key-flawless')}</span>{/if}
    <span><b aria-hidden="true">▼</b>{t('study-key-mistake')}</span>
  </figcaption>
</figure>

<style>
  [role='slider'] {
    border-radius: var(--radius-sm);
    cursor: pointer;
  }
  svg {
    display: block;
    width: 100%;
    fill: none;
    stroke-linejoin: round;
  }
  .played {
    border-top: 2px solid var(--accent);
    stroke: var(--accent);
    stroke-width: 2;
  }
  .flawless {
    border-top: 2px dashed var(--gold);
    stroke: var(--gold);
    stroke-width: 1.5;
    stroke-dasharray: 4 3;
  }
  .lost {
    fill: var(--bad);
    opacity: 0.14;
  }
  .drop {
    stroke: var(--bad);
    stroke-width: 3;
  }
  .mark {
    fill: var(--bad);
    stroke: var(--page);
  }
  .cursor {
    stroke: var(--brass);
    stroke-width: 6;
    opacity: 0.45;
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-3);
    font-size: var(--text-xs);
  }
  span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  i {
    width: 1rem;
  }
  b {
    color: var(--bad);
  }
</style>
