<script lang="ts">
  import GameBadge from '../../art/GameBadge.svelte';
  import Button from '../../controls/Button.svelte';
  import Icon from '../../controls/Icon.svelte';
  import { t } from '../../lib/text.svelte';
  import { Fetched } from '../../net/fetched.svelte';
  import Pending from '../../shell/Pending.svelte';
  import { drillSummaries } from '../api';
  import CoachPage from '../CoachPage.svelte';

  const summaries = new Fetched(drillSummaries);
</script>

{#snippet way(href: string, message: string)}
  <li>
    <a {href}>
      <span><b>{t(message)}</b><span class="small soft">{t(`${message}-about`)}</span></span>
      <Icon name="forward" />
    </a>
  </li>
{/snippet}

<CoachPage section="drills">
  {#if summaries.value}
    <div class="games">
      {#each summaries.value as { game, topics, ...counts } (game)}
        <section class="panel stack" data-drills={game}>
          <div class="title">
            <GameBadge {game} />
            <h2>{t(`game-${game}`)}</h2>
          </div>
          {#if counts.due + counts.waiting + counts.mastered > 0}
            <dl class="figures">
              {#each ['due', 'waiting', 'mastered'] as const as count (count)}
                <div>
                  <dt class="soft">{t(`study-count-${count}`)}</dt>
                  <dd>{counts[count]}</dd>
                </div>
              {/each}
            </dl>
          {:else}
            <p class="small soft">{t('study-no-own-drills')}</p>
          {/if}
          {#if counts.due > 0}
            <Button kind="primary" icon="target" href="drills/practise?game={game}">
              {t('study-practise-due')}
            </Button>
          {/if}
          <ul class="plain-list">
            {#each topics as topic (topic)}
              {@render way(`drills/practise?game=${game}&topic=${topic}`, `coach-topic-${topic}`)}
            {/each}
            {#if game === 'othello'}{@render way('lines', 'prepare-lines')}{/if}
          </ul>
        </section>
      {/each}
    </div>
  {:else}
    <Pending answer={summaries} />
  {/if}
</CoachPage>

<style>
  .games {
    --gap: var(--space-3);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
  section {
    padding-bottom: var(--space-2);
  }
  .title {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    text-align: center;
  }
  dt {
    font-size: var(--text-xs);
  }
  dd {
    font-size: var(--text-xl);
    font-weight: 700;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding-block: 0.625rem;
    border-top: 1px solid var(--line);
    text-decoration: none;
  }
  a:hover b {
    text-decoration: underline;
  }
  b {
    display: block;
  }
</style>
