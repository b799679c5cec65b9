<!-- What mistakes cost in each game, oldest first, and their running mean. -->
<script lang="ts">
  import type { ProgressPoint } from '../../generated/coach';
  import { t } from '../../lib/text.svelte';
  import { wordDate } from '../../lib/wording';
  import Gridlines from '../Gridlines.svelte';
  import { axis, pointList } from '../plot';

  let { points }: { points: ProgressPoint[] } = $props();

  const [HEIGHT, LEFT, MARGIN] = [170, 38, 9];
  let width = $state(320);

  const pitch = $derived((width - LEFT - MARGIN) / points.length);
  const x = (at: number) => LEFT + (at + 0.5) * pitch;
  const y = $derived(axis([0, ...points.map(({ mistakes }) => mistakes)], HEIGHT - MARGIN, MARGIN));
  const day = (point?: ProgressPoint) => point && wordDate(point.played * 1000, { time: false });
</script>

<figure bind:clientWidth={width}>
  <svg height={HEIGHT} role="img" aria-label={t('study-trend', { count: points.length })}>
    <Gridlines {y} left={LEFT} right={width - MARGIN} />
    <polyline points={pointList(points.map(({ trend }, at) => [x(at), y.at(trend)]))} />
    {#each points as { mistakes }, at (at)}
      <circle cx={x(at)} cy={y.at(mistakes)} r={pitch > 10 ? 4 : 2.5} />
    {/each}
  </svg>
  <figcaption class="soft">
    <span>{day(points[0])}</span>
    <span class="key"><b aria-hidden="true">●</b>{t('study-key-game')}<i></i>{t('study-key-trend')}</span>
    <span>{day(points.at(-1))}</span>
  </figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--bad);
    opacity: 0.75;
  }
  figcaption {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 var(--space-1);
  }
  b {
    color: var(--bad);
  }
  i {
    width: 1rem;
    margin-left: var(--space-1);
    border-top: 2px solid var(--accent);
  }
</style>
