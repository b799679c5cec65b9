<!-- What the club has on, and today's challenges. -->
<script lang="ts">
  import GameBadge from '../art/GameBadge.svelte';
  import type { Club } from '../generated/club';
  import { t } from '../lib/text.svelte';

  let { club, part }: { club: Club; part: 'events' | 'daily' } = $props();

  const FEW = 3;
  const links = $derived(
    part === 'events'
      ? club.events.slice(0, FEW).map(({ id, game, title, status }) => ({
          id,
          game,
          title: title || t(`game-${game}`),
          note: t(status === 'running' ? 'web-event-on-now' : 'web-event-takes-entries'),
        }))
      : club.daily.map(({ event, game, is_played, streak }) => ({
          id: event,
          game,
          title: t('web-daily', { game: t(`game-${game}`) }),
          note: [
            t(is_played ? 'web-daily-played' : 'web-daily-about'),
            streak > 0 && t('web-daily-streak', { streak }),
          ]
            .filter(Boolean)
            .join(' · '),
        })),
  );
</script>

{#if links.length > 0}
  <ul class="plain-list">
    {#each links as { id, game, title, note } (id)}
      <li>
        <a class="panel row-link" href="e/{id}">
          <GameBadge {game} />
          <span class="words"><b>{title}</b><span class="small soft">{note}</span></span>
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-2) var(--space-4);
  }

  a {
    height: 100%;
    padding-block: var(--space-2);
  }
</style>
