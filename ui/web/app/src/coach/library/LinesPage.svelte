<!-- The openings that the player means to play, by colour. -->
<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Confirm from '../../controls/Confirm.svelte';
  import type { KeptLine } from '../../generated/library';
  import { t } from '../../lib/text.svelte';
  import { wordPhrase } from '../../lib/wording';
  import { Fetched } from '../../net/fetched.svelte';
  import Page from '../../shell/Page.svelte';
  import Pending from '../../shell/Pending.svelte';
  import { Attempt } from '../attempt.svelte';
  import { seatLabel } from '../names';
  import Sections from '../Sections.svelte';
  import { openingLines, removeLine } from './api';
  import { boardLink } from './links';
  import { spaced } from './words';

  const kept = new Fetched(openingLines);
  const attempt = new Attempt();
  let doomed = $state.raw<KeptLine>();

  const nameOf = ({ title, opening, moves }: KeptLine) =>
    title || (opening ? wordPhrase(opening) : spaced(moves));

  const remove = (line: KeptLine) =>
    attempt.run(async () => {
      await removeLine(line);
      kept.retry();
    });
</script>

<Sections section="drills" />
<Page title={t('prepare-lines')} lead={t('prepare-lines-about')}>
  {#if kept.value}
    {const { lines, due } = $derived(kept.value)}
    <div class="row">
      {#if due > 0}
        <Button kind="primary" icon="target" href="drills/practise?game=othello&lines">
          {t('prepare-lines-practise', { count: due })}
        </Button>
      {/if}
      <Button icon="plus" href="analysis/othello">{t('prepare-lines-add')}</Button>
    </div>
    {#if due === 0}<p class="soft">
        {t(lines.length > 0 ? 'prepare-lines-rest' : 'prepare-lines-empty')}
      </p>{/if}
    {#each [0, 1].filter((seat) => lines.some((line) => line.seat === seat)) as seat (seat)}
      <section class="panel">
        <h2>{t('prepare-lines-as', { side: seatLabel('othello', seat) })}</h2>
        <ul class="plain-list">
          {#each lines.filter((line) => line.seat === seat) as line (line.moves)}
            <li>
              <a href={boardLink({ lines: [line.moves], played: line.moves.length / 2 })}>
                <b><bdi>{nameOf(line)}</bdi></b>
                <span class="small soft figures">{spaced(line.moves)}</span>
              </a>
              <Button
                kind="quiet"
                icon="close"
                label={t('library-remove', { title: nameOf(line) })}
                onclick={() => (doomed = line)}
              />
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  {:else}
    <Pending answer={kept} />
  {/if}
</Page>
{#if doomed}
  {const line = $derived(doomed)}
  <Confirm
    title={t('library-remove', { title: nameOf(line) })}
    about={t('prepare-line-remove-about')}
    action={t('library-remove-action')}
    onconfirm={() => remove(line)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  section {
    padding-bottom: var(--space-1);
  }
  h2 {
    margin-bottom: var(--space-2);
    font-size: var(--text-lg);
  }
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }
  a {
    display: grid;
    flex: 1;
    padding-block: var(--space-2);
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover b {
    text-decoration: underline;
  }
</style>
