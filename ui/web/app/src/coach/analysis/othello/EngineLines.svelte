<!-- Each move's value and expected line, and how far the search has seen. -->
<script lang="ts">
  import { valueText } from '../../../boards/words';
  import { worthOf } from '../../../boards/worth';
  import Waiting from '../../../controls/Waiting.svelte';
  import { t } from '../../../lib/text.svelte';
  import { wordRefusal } from '../../../lib/wording';
  import Pending from '../../../shell/Pending.svelte';
  import type { Deepening } from './deepening.svelte';
  import MoveChips from './MoveChips.svelte';

  /** `onfollow` gets a line, and how many of its moves to play. */
  let { search, onfollow }: { search: Deepening; onfollow: (line: string, played: number) => void } =
    $props();

  const FEW = 3;
  let all = $state(false);
</script>

<div class="engine">
  {#if search.values}
    {const { advice, lines, depth } = $derived(search.values)}
    <div class="row head small">
      <span class="tag" data-depth={depth.type}>{t(`prepare-depth-${depth.type}`, depth)}</span>
      {#if search.isSearching}
        <span class="soft"><span class="sr-only">{t('prepare-searching')}</span><Waiting /></span>
      {/if}
      {#if depth.type !== 'exact'}
        <button
          type="button"
          class="link"
          onclick={() => (search.isSearching ? search.stop() : search.deepen())}
        >
          {t(search.isSearching ? 'prepare-stop' : 'prepare-deeper')}
        </button>
      {/if}
    </div>
    <table class="figures" data-options>
      <caption class="sr-only">{t('study-values-discs')}</caption>
      <tbody>
        {#each all ? advice.options : advice.options.slice(0, FEW) as { action, value }, at (action)}
          {const line = $derived(lines[at] ?? action)}
          <tr class={{ best: worthOf(advice, action)?.best }}>
            <th scope="row"><button type="button" onclick={() => onfollow(line, 1)}>{action}</button></th>
            <td class="value">{valueText(value, advice)}</td>
            <td>
              <MoveChips
                {line}
                skip={1}
                label={t('prepare-line-from', { square: action })}
                onselect={(played) => onfollow(line, played)}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if advice.options.length > FEW}
      <button type="button" class="link small" aria-expanded={all} onclick={() => (all = !all)}>
        {all ? t('study-fewer-options') : t('study-all-options', { count: advice.options.length })}
      </button>
    {/if}
    {#if search.fault}
      <p class="small fault" role="alert">{wordRefusal(search.fault)}</p>
    {/if}
  {:else}
    <Pending answer={search} />
  {/if}
</div>

<style>
  /* As high as three lines, so that the explorer below stays put from move to move. */
  .engine {
    --chips-height: 2rem;
    min-height: 10.25rem;
  }
  .head {
    min-height: 2rem;
  }
  button {
    min-height: 2rem;
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius-sm);
    background: none;
    font-weight: 700;
  }
  button:hover {
    background: var(--surface-hover);
  }
  .link {
    display: block;
    margin-left: auto;
    color: var(--accent);
    font-weight: 600;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tr {
    border-top: 1px solid var(--line);
  }
  th,
  td {
    padding: 0;
  }
  td:last-child {
    width: 100%;
    color: var(--ink-soft);
  }
  .value {
    min-width: 3.25rem;
    padding-right: var(--space-2);
    text-align: right;
    white-space: nowrap;
  }
  .best {
    background: var(--accent-wash);
  }
</style>
