<!-- What was played from a position in the library's games, how it ended, and what the engine makes of it. -->
<script lang="ts">
  import { worthOf } from '../../boards/worth';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import type { Advice } from '../../generated/game';
  import { number, t } from '../../lib/text.svelte';
  import { wordPhrase } from '../../lib/wording';
  import { Fetched } from '../../net/fetched.svelte';
  import Pending from '../../shell/Pending.svelte';
  import { explore } from './api';
  import FilterFields from './FilterFields.svelte';
  import { fieldsOf, type Filters, NO_FILTERS } from './filters';
  import GameRow from './GameRow.svelte';
  import ResultBar from './ResultBar.svelte';
  import { wordFilters } from './words';

  interface Props {
    /** As the rule `start` takes it. */
    position: string;
    mover: number;
    advice: Advice<string> | undefined;
    filters: Filters;
    onfilter: (filters: Filters) => void;
    onplay: (square: string) => void;
  }

  let { position, mover, advice, filters, onfilter, onplay }: Props = $props();

  const id = $props.id();
  const fields = $derived(fieldsOf(filters));
  /** Without a colour, the explorer takes the games in which the player is to move, and so must their list. */
  const query = $derived(
    new URLSearchParams([
      ...fieldsOf({ ...filters, seat: filters.seat || String(mover) }),
      ['position', position],
    ]).toString(),
  );
  const explored = new Fetched(async (signal) => {
    const [asked, side] = [query, mover];
    return { ...(await explore(asked, signal)), asked, side };
  });
  const isCurrent = $derived(explored.value?.asked === query);
  let draft = $state<Filters>();

  function choose(chosen: Filters) {
    onfilter(chosen);
    draft = undefined;
  }
</script>

<section aria-labelledby={id} aria-busy={explored.loading} data-explorer>
  <div class="head">
    <h2 {id}>{t('library-explorer')}</h2>
    <Button
      kind="quiet"
      icon="person"
      title={t('library-filter')}
      data-filter
      onclick={() => (draft = { ...filters })}
    >
      <bdi>{wordFilters(filters)}</bdi>
    </Button>
  </div>
  {#if !explored.value}
    <Pending answer={explored} />
  {:else if explored.value.games === 0}
    <p class="small soft">
      {t('library-explorer-empty')} <a href="library">{t('library-explorer-invite')}</a>
    </p>
  {:else}
    {const { games, options, latest, side } = $derived(explored.value)}
    {#if options.length > 0}
      <table class="figures">
        <thead>
          <tr>
            {#each ['move', 'games', 'results', 'value'] as head (head)}
              <th scope="col" class={head}>{t(`library-head-${head}`)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each options as option (option.action)}
            {const worth = $derived(isCurrent ? worthOf(advice, option.action) : undefined)}
            <!-- A tap anywhere on the row plays the move, and its button is there for the keyboard. -->
            <tr data-explored={option.action} onclick={() => isCurrent && onplay(option.action)}>
              <th scope="row" class="move">
                <button type="button">
                  <b>{option.action}</b>
                  {#if option.opening}<small class="soft">{wordPhrase(option.opening)}</small>{/if}
                </button>
              </th>
              <td>{number(option.games)}</td>
              <td class="results"><ResultBar outcomes={option} mover={side} /></td>
              <td class={['value', { best: worth?.best }]}>{worth?.text ?? ''}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <ol class="plain-list small">
      {#each latest as game, at (at)}<li><GameRow {game} {fields} /></li>{/each}
    </ol>
    <Button kind="quiet" wide href="library?{query}">{t('library-all-games', { count: games })}</Button>
  {/if}
</section>
{#if draft}
  <Dialog title={t('library-filter')} onclose={() => (draft = undefined)}>
    <form
      class="stack"
      onsubmit={(event) => {
        event.preventDefault();
        choose(draft ?? filters);
      }}
    >
      <FilterFields bind:filters={draft} />
      <div class="row">
        <Button onclick={() => choose(NO_FILTERS)}>{t('library-everyone')}</Button>
        <Button kind="primary" type="submit">{t('study-done')}</Button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  h2 {
    flex: none;
    font-size: var(--text-lg);
  }
  table {
    width: 100%;
    margin-bottom: var(--space-3);
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0 var(--space-2) 0 0;
    font-size: var(--text-sm);
    font-weight: 400;
    text-align: right;
  }
  thead th {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid var(--line);
    cursor: pointer;
  }
  tbody tr:hover {
    background: var(--surface-hover);
  }
  .move {
    padding: 0;
    text-align: left;
  }
  thead .move {
    padding-left: var(--space-2);
  }
  .games,
  .value {
    width: 3.5rem;
  }
  .results {
    width: 38%;
    text-align: center;
  }
  .best {
    color: var(--good);
    font-weight: 700;
  }
  button {
    width: 100%;
    min-height: 2.25rem;
    padding: 0 0 0 var(--space-2);
    overflow: hidden;
    border: 0;
    background: none;
    font-size: var(--text-md);
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    font-size: var(--text-xs);
  }
</style>
