<!-- The library's games, narrowed as the form is filled in. The search is kept in the address. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../controls/Button.svelte';
  import type { LibraryEntry } from '../../generated/library';
  import { go, place } from '../../lib/router.svelte';
  import { t } from '../../lib/text.svelte';
  import { FetchedList } from '../../net/fetched.svelte';
  import Pending from '../../shell/Pending.svelte';
  import FilterFields from './FilterFields.svelte';
  import { fieldsOf, filtersOf } from './filters';
  import GameRow from './GameRow.svelte';
  import PlayOn from './PlayOn.svelte';

  const TYPING_MS = 250;
  const opened = untrack(place).query;
  let filters = $state(filtersOf(opened));
  let position = $state(opened.get('position') ?? '');
  const fields = $derived(fieldsOf(filters));
  const typed = $derived(
    new URLSearchParams(position.trim() ? [...fields, ['position', position]] : fields).toString(),
  );
  let asked = $state(untrack(() => typed));
  const games = new FetchedList<LibraryEntry>(() => `api/library/games?${asked}`);
  const board = $derived(new URLSearchParams(position.trim() ? [...fields, ['start', position]] : fields));
  let isSparring = $state(false);

  $effect(() => {
    const query = typed;
    const timer = setTimeout(() => {
      asked = query;
      if (place().path === 'library') go(`library${query && '?'}${query}`, { replace: true });
    }, TYPING_MS);
    return () => clearTimeout(timer);
  });
</script>

<FilterFields bind:filters />
<label>
  <span class="small soft">{t('library-position')}</span>
  <input
    class="field"
    type="search"
    maxlength="300"
    spellcheck="false"
    autocapitalize="off"
    placeholder="f5 d6 c3"
    bind:value={position}
  />
</label>
<div class="row">
  <Button kind="primary" icon="grid" href="analysis/othello?explore&{board}">{t('library-explore')}</Button>
  <Button icon="bot" disabled={!filters.player.trim()} onclick={() => (isSparring = true)}>
    {t('prepare-spar')}
  </Button>
</div>
{#if games.value}
  <ol class="plain-list" aria-busy={games.loading || asked !== typed}>
    {#each games.value.items as game, at (at)}<li><GameRow {game} {fields} /></li>{/each}
  </ol>
  {#if games.value.items.length === 0}<p class="soft" role="status">{t('library-none-found')}</p>{/if}
  {#if games.value.next}<Button kind="quiet" onclick={() => games.more()}>{t('study-show-more')}</Button>{/if}
{:else}
  <Pending answer={games} />
{/if}
{#if isSparring}<PlayOn start="" mover={0} {filters} onclose={() => (isSparring = false)} />{/if}

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
</style>
