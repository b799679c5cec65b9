<script lang="ts">
  import GameBadge from '../../art/GameBadge.svelte';
  import Button from '../../controls/Button.svelte';
  import Waiting from '../../controls/Waiting.svelte';
  import { t } from '../../lib/text.svelte';
  import { wordPhrases } from '../../lib/wording';
  import { Fetched } from '../../net/fetched.svelte';
  import Pending from '../../shell/Pending.svelte';
  import { awaitReview, progress } from '../api';
  import CoachPage from '../CoachPage.svelte';
  import Games from './Games.svelte';
  import Trend from './Trend.svelte';

  const games = new Fetched(progress);
  const playedFirst = $derived(
    (games.value ?? []).toSorted((a, b) => Number(!a.points.length) - Number(!b.points.length)),
  );

  // Recent games that nobody has reviewed are reviewed now, one at a time, and each joins its graph.
  let tried = $state.raw<string[]>([]);
  const next = $derived(
    games.value?.flatMap(({ unreviewed }) => unreviewed).find((id) => !tried.includes(id)),
  );
  $effect(() => {
    const id = next;
    if (id === undefined) return;
    const left = new AbortController();
    void Promise.allSettled([awaitReview(id, left.signal)]).then(() => {
      if (left.signal.aborted) return;
      tried = [...tried, id];
      games.retry();
    });
    return () => left.abort();
  });
</script>

<CoachPage section="progress">
  {#each playedFirst as { game, currency, text, points, unreviewed } (game)}
    <section class="panel stack" data-progress={game}>
      <div class="title">
        <GameBadge {game} />
        <h2>{t(`game-${game}`)}</h2>
      </div>
      {#if points.length > 0}
        <p>{wordPhrases(text)}</p>
        <Trend {points} />
        <Games {points} {currency} />
      {/if}
      {#if unreviewed.some((id) => !tried.includes(id))}
        <p class="small soft" role="status">{t('study-catching-up')} <Waiting /></p>
      {:else if points.length === 0}
        <div class="row empty">
          <p class="soft">{t('study-no-progress')}</p>
          <Button href="new/{game}?with=computer">{t('study-play')}</Button>
        </div>
      {/if}
    </section>
  {:else}
    <Pending answer={games} />
  {/each}
</CoachPage>

<style>
  section {
    --gap: var(--space-3);
  }
  .title {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .empty {
    justify-content: space-between;
  }
</style>
