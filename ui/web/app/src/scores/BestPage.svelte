<script lang="ts">
  import Segmented from '../controls/Segmented.svelte';
  import type { Best, Rating } from '../generated/http';
  import { GAMES } from '../lib/games';
  import { go, place } from '../lib/router.svelte';
  import { number, t } from '../lib/text.svelte';
  import { presetName, wordDate } from '../lib/wording';
  import { FetchedList } from '../net/fetched.svelte';
  import { gameInfo } from '../net/server.svelte';
  import Page from '../shell/Page.svelte';
  import List from './List.svelte';
  import Place from './Place.svelte';

  const game = $derived(GAMES.find((name) => name === place().query.get('game')) ?? GAMES[0]);
  const info = $derived(gameInfo(game));
  const presets = $derived(info?.presets.map(({ name }) => name) ?? []);
  const preset = $derived(presets.find((name) => name === place().query.get('preset')) ?? presets[0]);
  const games = $derived(GAMES.map((value) => ({ value, label: t(`game-${value}`) })));

  const scores = new FetchedList<Best>(() => preset && `api/best/${game}/${preset}`);
  const ratings = new FetchedList<Rating>(() => `api/ratings/${game}`);

  const show = (query: string) => go(`best?${query}`, { replace: true });
</script>

<Page title={t('web-best-title')}>
  <Segmented label={t('web-game')} options={games} bind:value={() => game, (name) => show(`game=${name}`)} />
  <div class="tables">
    <section class="stack">
      <div class="heading">
        <h2>{t('web-top-scores')}</h2>
        <select
          class="field"
          aria-label={t('web-rules')}
          bind:value={() => preset, (name) => name && show(`game=${game}&preset=${name}`)}
        >
          {#each presets as name (name)}<option value={name}>{presetName(game, name)}</option>{/each}
        </select>
      </div>
      <List list={scores} empty={t('web-top-scores-empty')}>
        {#snippet row(best, index)}
          <Place
            {index}
            holder={best}
            note={wordDate(best.finished_at, { time: false })}
            figure={number(best.score, { signed: info?.has_rounds })}
          />
        {/snippet}
      </List>
    </section>
    <section class="stack">
      <div class="heading"><h2>{t('web-ratings')}</h2></div>
      <List list={ratings} empty={t('web-ratings-empty')}>
        {#snippet row(rating, index)}
          <Place
            {index}
            holder={rating}
            note={t('web-rating-note', { games: rating.games, deviation: Math.round(rating.deviation) })}
            figure={String(Math.round(rating.rating))}
          />
        {/snippet}
      </List>
    </section>
  </div>
</Page>

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-4);
    --gap: var(--space-2);
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: var(--tap);
  }

  h2 {
    font-size: var(--text-lg);
    white-space: nowrap;
  }
</style>
