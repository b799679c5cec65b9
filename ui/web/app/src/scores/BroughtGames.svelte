<!-- The imports and score pads that a player keeps. -->
<script lang="ts">
  import GameBadge from '../art/GameBadge.svelte';
  import { padPath } from '../coach/analysis/yahtzee/address';
  import { Attempt } from '../coach/attempt.svelte';
  import { named } from '../coach/names';
  import Button from '../controls/Button.svelte';
  import Confirm from '../controls/Confirm.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import type { BroughtSummary } from '../generated/coach';
  import { number, t } from '../lib/text.svelte';
  import { wordDate } from '../lib/wording';
  import { request } from '../net/api';
  import { FetchedList } from '../net/fetched.svelte';
  import { playerId } from '../net/identity.svelte';
  import { gameInfo } from '../net/server.svelte';
  import List from './List.svelte';

  let { onchange }: { onchange: () => void } = $props();

  const games = new FetchedList<BroughtSummary>(() => (playerId.value ? 'api/brought' : undefined));
  const attempt = new Attempt();
  const id = $props.id();
  let edited = $state<BroughtSummary>();
  let removed = $state.raw<BroughtSummary>();

  const kindOf = (game: BroughtSummary) => t(game.is_pad ? 'study-analysis-yahtzee' : `game-${game.game}`);
  const titleOf = (game: BroughtSummary) => game.title || kindOf(game);
  const seatsOf = ({ game, players, scores }: BroughtSummary) =>
    named(game, players).map(({ name }, seat) => (scores ? `${name} ${number(scores[seat] ?? 0)}` : name));
  const detailsOf = (game: BroughtSummary) => [
    wordDate(game.brought_at),
    ...(game.title ? [kindOf(game)] : []),
    ...(game.scores ? [] : [t('web-brought-unfinished')]),
  ];

  const change = (game: BroughtSummary, init: Parameters<typeof request>[1]) =>
    attempt.run(async () => {
      await request(`api/brought/${game.id}`, init);
      edited = undefined;
      games.reload();
      onchange();
    });

  function rename(event: SubmitEvent, game: BroughtSummary) {
    event.preventDefault();
    const headers = { 'content-type': 'application/json' };
    void change(game, { method: 'PUT', headers, body: JSON.stringify({ title: game.title }) });
  }
</script>

{#if games.value?.items.length}
  <section class="stack" aria-labelledby={id}>
    <h2 {id}>{t('web-brought')}</h2>
    <List list={games} empty="">
      {#snippet row(game)}
        <div class="game">
          <a class="row-link" href="review/{game.id}">
            <GameBadge game={game.game} />
            <span class="words">
              <b>{titleOf(game)}</b>
              <span class="small">{seatsOf(game).join(', ')}</span>
              <span class="details soft">{detailsOf(game).join(' · ')}</span>
            </span>
          </a>
          <Button
            kind="quiet"
            icon="settings"
            label={t('web-brought-edit', { title: titleOf(game) })}
            onclick={() => (edited = { ...game })}
          />
        </div>
      {/snippet}
    </List>
  </section>
{/if}

{#if removed}
  {const game = $derived(removed)}
  <Confirm
    title={titleOf(game)}
    about={t('web-brought-remove-warning')}
    action={t('web-brought-remove')}
    onconfirm={() => change(game, { method: 'DELETE' })}
    onclose={() => (removed = undefined)}
  />
{:else if edited}
  {const game = $derived(edited)}
  {const info = $derived(gameInfo(game.game))}
  <Dialog title={kindOf(game)} onclose={() => (edited = undefined)}>
    <form class="stack" onsubmit={(event) => rename(event, game)}>
      <label for="{id}-title">{t('web-brought-title')}</label>
      <input id="{id}-title" class="field" maxlength="80" autocomplete="off" bind:value={edited.title} />
      <Button kind="primary" type="submit">{t('web-save')}</Button>
    </form>
    {#if game.pad && info}<Button icon="grid" href={padPath(game.pad, info)}>
        {t('web-brought-open-pad')}
      </Button>{/if}
    <Button kind="danger" onclick={() => (removed = game)}>{t('web-brought-remove')}</Button>
  </Dialog>
{/if}

<style>
  section {
    --gap: var(--space-3);
  }

  form {
    --gap: var(--space-2);
  }

  h2 {
    font-size: var(--text-lg);
  }

  .game {
    display: flex;
    align-items: center;
  }

  a {
    flex: 1;
  }

  .details {
    font-size: var(--text-xs);
  }
</style>
