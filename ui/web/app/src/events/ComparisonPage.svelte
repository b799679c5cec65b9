<!-- A closed duplicate, round by round: who did what with the same dice or cards. -->
<script lang="ts">
  import Button from '../controls/Button.svelte';
  import type { Comparison, EventView, SharedChoice } from '../generated/event';
  import { go, place } from '../lib/router.svelte';
  import { number, t } from '../lib/text.svelte';
  import { wordList, wordPhrase } from '../lib/wording';
  import { getJson } from '../net/api';
  import { Fetched } from '../net/fetched.svelte';
  import Page from '../shell/Page.svelte';
  import Pending from '../shell/Pending.svelte';
  import { nameOf, titleOf } from './words';

  let { id }: { id: string } = $props();

  const MOST_NAMES = 8;
  const answer = new Fetched((signal) => {
    const path = `api/events/${encodeURIComponent(id)}`;
    return Promise.all([getJson<EventView>(path, signal), getJson<Comparison>(`${path}/comparison`, signal)]);
  });
  const [view, comparison] = $derived(answer.value ?? []);
  const count = $derived(comparison?.rounds.length ?? 1);
  const round = $derived(Math.max(1, Math.min(count, Math.trunc(Number(place().query.get('round'))) || 1)));
  const show = (round: number) => go(`e/${id}/compare?round=${round}`, { replace: true });

  function whoOf(view: EventView, { entrants, has_bot }: SharedChoice): string {
    const own = view.entry.entrant ?? -1;
    const names = entrants.filter((one) => one !== own).map((one) => nameOf(view, one));
    const more = names.length > MOST_NAMES ? [t('club-and-more', { count: names.length - MOST_NAMES })] : [];
    return wordList([
      ...(entrants.includes(own) ? [t('web-you')] : []),
      ...names.slice(0, MOST_NAMES),
      ...more,
      ...(has_bot ? [t('club-best-bot')] : []),
    ]);
  }
</script>

{#if view && comparison}
  <Page
    title={titleOf(view)}
    lead={t('club-bot-scored', {
      score: number(comparison.bot_score, { signed: view.game === 'blackjack' }),
    })}
  >
    <nav aria-label={t('club-round')}>
      <Button
        icon="back"
        label={t('club-previous-round')}
        disabled={round === 1}
        onclick={() => show(round - 1)}
      />
      <h2 aria-live="polite">{t('board-round-of', { round, rounds: count })}</h2>
      <Button
        icon="forward"
        label={t('club-next-round')}
        disabled={round === count}
        onclick={() => show(round + 1)}
      />
    </nav>
    <div class="stack">
      {#each comparison.rounds[round - 1] ?? [] as position (position)}
        <section class="panel stack">
          <h3>{wordPhrase(position.place)}</h3>
          <ul class="plain-list stack">
            {#each position.choices as choice (choice)}
              <li data-grade={choice.grade}>
                <span class="count figures" aria-hidden="true">{choice.entrants.length || '·'}</span>
                <span class="words">
                  <b>{wordPhrase(choice.action)}</b>
                  <span class="small">{whoOf(view, choice)}</span>
                  <span class="verdict small">
                    {choice.best
                      ? t('club-better', {
                          best: wordPhrase(choice.best),
                          cost: number(choice.loss, { digits: 1 }),
                          count: choice.entrants.length,
                        })
                      : t('club-best-choice')}
                  </span>
                </span>
              </li>
            {/each}
          </ul>
        </section>
      {:else}
        <p class="soft">{t('club-no-choices')}</p>
      {/each}
      {#if view.game === 'yahtzee'}<p class="small soft">{t('club-cards-differ')}</p>{/if}
    </div>
    <Button href="e/{view.id}">{t('web-back-to-event')}</Button>
  </Page>
{:else}
  <Page title={t('club-compare')}><Pending {answer} /></Page>
{/if}

<style>
  nav {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    font-size: var(--text-lg);
  }

  h3 {
    font-size: var(--text-md);
  }

  .stack {
    --gap: var(--space-3);
  }

  li {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    --tone: var(--bad);
    --wash: var(--bad-wash);
  }

  [data-grade='best'] {
    --tone: var(--good);
    --wash: var(--accent-wash);
  }

  [data-grade='fine'] {
    --tone: var(--gold);
    --wash: var(--gold-wash);
  }

  .count {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 2.25rem;
    height: 2.25rem;
    border-radius: var(--radius-full);
    background: var(--wash);
    font-weight: 700;
  }

  .words {
    display: grid;
    overflow-wrap: anywhere;
  }

  .verdict {
    color: var(--tone);
  }
</style>
