<!-- The tables at which this player still has a seat. -->
<script lang="ts">
  import GameBadge from '../art/GameBadge.svelte';
  import Button from '../controls/Button.svelte';
  import Confirm from '../controls/Confirm.svelte';
  import type { TableSummary } from '../generated/http';
  import { t } from '../lib/text.svelte';
  import { millisSince } from '../lib/time';
  import { toast } from '../lib/toast.svelte';
  import { playerName, wordRefusal, wordTimeLeft } from '../lib/wording';
  import { giveUp } from '../net/calls';
  import { awaitsYou, byUrgency, ownTables, ownTablesAt } from '../net/notices.svelte';
  import { dismiss, sessionAt } from '../table/sessions.svelte';
  import Thumbnail from './Thumbnail.svelte';

  const AT_FIRST = 3;

  const id = $props.id();
  const all = $derived(ownTables().toSorted(byUrgency));
  const shown = $derived(Math.max(AT_FIRST, all.filter(awaitsYou).length));
  let expanded = $state(false);
  let leaving = $state.raw<TableSummary>();

  async function leave(table: string) {
    const refusal = await giveUp(table);
    if (refusal) toast(wordRefusal(refusal));
    else dismiss(table);
  }

  const company = ({ id, players, status, yours }: TableSummary) =>
    (sessionAt(id)?.info?.status ?? status) === 'filling' && players.includes(null)
      ? t('web-unfinished-filling')
      : players
          .flatMap((player, seat) =>
            player && (yours.length === players.length || !yours.includes(seat)) ? [playerName(player)] : [],
          )
          .join(' · ');
</script>

{#if all.length > 0}
  <section aria-labelledby={id}>
    <h2 {id}>{t('web-unfinished')}</h2>
    <ul class="plain-list">
      {#each expanded ? all : all.slice(0, shown) as table (table.id)}
        <li class={{ quiet: table.days && !awaitsYou(table) }}>
          <a href="t/{table.id}">
            {#if table.glance?.position}<Thumbnail game={table.game} glance={table.glance} />{:else}<GameBadge
                game={table.game}
              />{/if}
            <span class="words">
              <b>{t(`game-${table.game}`)}</b>
              <span class="small soft">{company(table)}</span>
              {#if table.invited}
                <span class="small"><b>{t('web-challenges-you')}</b></span>
              {:else if table.due_millis !== undefined}
                <span class="small">
                  {#if awaitsYou(table)}<b>{t('web-your-turn')}</b>{:else}{t('web-their-turn')}{/if}
                  · {wordTimeLeft(table.due_millis - millisSince(ownTablesAt()))}
                </span>
              {/if}
            </span>
          </a>
          <Button
            kind="quiet"
            icon="close"
            label={t('web-give-up-title', { game: t(`game-${table.game}`) })}
            onclick={() => (leaving = table)}
          />
        </li>
      {/each}
    </ul>
    {#if all.length > shown && !expanded}
      <Button kind="quiet" onclick={() => (expanded = true)}>{t('web-show-more')}</Button>
    {/if}
  </section>
{/if}

{#if leaving}
  {const table = $derived(leaving)}
  <Confirm
    title={t('web-give-up-title', { game: t(`game-${table.game}`) })}
    about={t('web-give-up-about')}
    action={t('web-leave')}
    onconfirm={() => leave(table.id)}
    onclose={() => (leaving = undefined)}
  />
{/if}

<style>
  h2 {
    margin-bottom: var(--space-2);
    font-size: var(--text-lg);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: var(--space-2) clamp(var(--space-4), 2vw, var(--space-5));
  }

  li {
    display: flex;
    align-items: center;
    padding-right: var(--space-1);
    border: 1px solid var(--brass);
    border-radius: var(--radius-md);
    background: var(--gold-wash);
  }

  .quiet {
    border-color: var(--line);
    background: var(--surface);
  }

  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2);
    border-radius: inherit;
    color: inherit;
    text-decoration: none;
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.3;
  }

  .words span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
