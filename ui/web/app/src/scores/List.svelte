<!-- A paged list: its rows, or why there are none, and a way to the next page. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Button from '../controls/Button.svelte';
  import { t } from '../lib/text.svelte';
  import type { FetchedList } from '../net/fetched.svelte';
  import Pending from '../shell/Pending.svelte';

  let { list, empty, row }: { list: FetchedList<T>; empty: string; row: Snippet<[T, number]> } = $props();
  const items = $derived(list.value?.items ?? []);
</script>

<div class="panel" aria-busy={list.loading}>
  {#if items.length > 0}
    <ol class="plain-list">
      {#each items as item, index (index)}<li>{@render row(item, index)}</li>{/each}
    </ol>
    {#if list.value?.next}
      <Button kind="quiet" wide onclick={() => list.more()}>{t('web-show-more')}</Button>
    {/if}
  {:else if list.loading || list.fault}
    <Pending answer={list} />
  {:else}
    <div class="empty">
      <p class="soft">{empty}</p>
      <Button href=".">{t('web-play-a-game')}</Button>
    </div>
  {/if}
</div>

<style>
  .panel {
    padding: var(--space-1);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-5) var(--space-4);
    text-align: center;
    text-wrap: balance;
  }
</style>
