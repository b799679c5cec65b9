<script lang="ts">
  import { Attempt } from '../coach/attempt.svelte';
  import Button from '../controls/Button.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import Setting from '../controls/Setting.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { GameKind } from '../generated/any';
  import type { EventFormat, EventPlan, EventView } from '../generated/event';
  import { EVENT_FORMATS, GAMES } from '../generated/lists';
  import { go } from '../lib/router.svelte';
  import { t } from '../lib/text.svelte';
  import { presetName } from '../lib/wording';
  import { postJson } from '../net/api';
  import { ensurePlayer } from '../net/identity.svelte';
  import { gameInfo } from '../net/server.svelte';
  import DaysSetting from '../setup/DaysSetting.svelte';
  import type { Rules } from '../setup/draft';
  import RulesForm from '../setup/RulesForm.svelte';
  import Page from '../shell/Page.svelte';

  let game = $state<GameKind>('othello');
  const info = $derived(gameInfo(game));
  // These three start afresh with each game.
  let format: EventFormat = $derived(EVENT_FORMATS[game][0]);
  let preset = $derived(info?.presets[0]?.name ?? '');
  let changes: Rules = $derived(game && {});
  let title = $state('');
  let rounds = $state<number | null>(null);
  let minutes = $state<number | null>(null);
  let increment = $state<number | null>(null);
  let days = $state(0);
  let rated = $state(true);
  let startsAt = $state('');
  let closesAt = $state('');
  const attempt = new Attempt();

  const isDuplicate = $derived(format === 'duplicate');
  const isSlow = $derived(days > 0 && !isDuplicate);
  const hasRounds = $derived(format === 'swiss' || game === 'blackjack');
  const timeOf = (text: string) => (text ? new Date(text).getTime() : undefined);

  function create(event: SubmitEvent) {
    event.preventDefault();
    const plan: EventPlan = {
      game,
      format,
      title,
      preset: preset || undefined,
      rules: changes,
      days: isSlow ? days : undefined,
      clock:
        minutes && !isSlow ? { seconds: Math.round(minutes * 60), increment: increment ?? 0 } : undefined,
      rounds: (hasRounds && rounds) || undefined,
      rated,
      starts_at: timeOf(startsAt),
      closes_at: isDuplicate ? timeOf(closesAt) : undefined,
    };
    void attempt.run(async () => {
      await ensurePlayer();
      go(`e/${(await postJson<EventView>('api/events', plan)).id}`, { replace: true });
    });
  }
</script>

<Page title={t('club-new')}>
  <form class="stack" onsubmit={create}>
    <section class="panel stack choices">
      <Segmented
        label={t('web-game')}
        options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
        bind:value={game}
      />
      <Segmented
        label={t('club-format')}
        options={EVENT_FORMATS[game].map((value) => ({ value, label: t(`club-format-${value}`) }))}
        bind:value={format}
      />
      <p class="small soft">{t(`club-format-${format}-about`)}</p>
    </section>
    <section class="panel settings">
      <Setting label={t('web-brought-title')}>
        {#snippet children(id)}<input {id} class="field wide" maxlength="80" bind:value={title} />{/snippet}
      </Setting>
      {#if hasRounds}
        <Setting
          label={t(isDuplicate ? 'web-rounds' : 'club-rounds')}
          about={t(isDuplicate ? 'club-rounds-blackjack' : 'club-rounds-swiss')}
        >
          {#snippet children(id, about)}
            <input
              {id}
              class="field"
              type="number"
              inputmode="numeric"
              min="1"
              max={isDuplicate ? 100 : 40}
              aria-describedby={about}
              bind:value={rounds}
            />
          {/snippet}
        </Setting>
      {/if}
      {#if !isDuplicate}<DaysSetting bind:days />{/if}
      {#if !isSlow}<Setting label={t('club-minutes')} about={t('club-minutes-about')}>
          {#snippet children(id, about)}
            <input
              {id}
              class="field"
              type="number"
              inputmode="decimal"
              min="0.25"
              max="180"
              step="any"
              aria-describedby={about}
              bind:value={minutes}
            />
          {/snippet}
        </Setting>{/if}
      {#if minutes && !isSlow}
        <Setting label={t('club-increment')}>
          {#snippet children(id)}<input
              {id}
              class="field"
              type="number"
              inputmode="numeric"
              min="0"
              max="180"
              bind:value={increment}
            />{/snippet}
        </Setting>
      {/if}
      {#if !isDuplicate}
        <Setting label={t('web-rated')} about={t('club-rated-about')}>
          {#snippet children(id, about)}<Switch
              {id}
              aria-describedby={about}
              bind:checked={rated}
            />{/snippet}
        </Setting>
      {/if}
    </section>
    <details class="panel">
      <summary>
        {t('club-more', { rules: presetName(game, Object.keys(changes).length > 0 ? null : preset) })}
      </summary>
      <div class="stack">
        <div>
          <Setting label={t('club-starts-at')} about={t('club-starts-at-about')}>
            {#snippet children(id, about)}<input
                {id}
                class="field"
                type="datetime-local"
                aria-describedby={about}
                bind:value={startsAt}
              />{/snippet}
          </Setting>
          {#if isDuplicate}
            <Setting label={t('club-closes-at')} about={t('club-closes-at-about')}>
              {#snippet children(id, about)}<input
                  {id}
                  class="field"
                  type="datetime-local"
                  aria-describedby={about}
                  bind:value={closesAt}
                />{/snippet}
            </Setting>
          {/if}
        </div>
        {#if info}{#key game}<RulesForm {info} bind:preset bind:changes />{/key}{/if}
      </div>
    </details>
    <Button kind="primary" type="submit" aria-busy={attempt.busy}>{t('club-create')}</Button>
  </form>
</Page>

<style>
  .choices {
    --gap: var(--space-2);
  }

  .settings {
    padding-block: var(--space-1);
  }

  input[type='number'] {
    width: 5.5rem;
  }

  .wide {
    flex: 1 1 11rem;
    width: 100%;
    max-width: 26rem;
  }

  summary {
    font-weight: 600;
  }
</style>
