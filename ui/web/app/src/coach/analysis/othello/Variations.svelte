<!-- The moves tried, with each variation set off where it branches. -->
<script lang="ts">
  import { t } from '../../../lib/text.svelte';
  import { branchesOf, mainLineFrom } from './lines';

  let { lines, path, onselect }: { lines: string[]; path: string; onselect: (path: string) => void } =
    $props();

  const first = $derived(branchesOf(lines, '')[0]);

  /** Scrolls the list, and never the page, to the move on the board. */
  function showCurrent(list: HTMLElement) {
    const current = list.querySelector<HTMLElement>(`[data-path="${path}"]`);
    list.scrollTop = current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
  }
</script>

{#snippet line(from: string, isMain: boolean)}
  {#each mainLineFrom(lines, from) as step (step)}
    <button type="button" aria-current={step === path} data-path={step} onclick={() => onselect(step)}>
      <small>{step.length / 2}</small>
      {step.slice(-2)}
    </button>
    {#if isMain || step !== from}
      {#each branchesOf(lines, step.slice(0, -2)).slice(1) as branch (branch)}
        <div class="line aside" role="group" aria-label={t('study-variation')}>
          {@render line(branch, false)}
        </div>
      {/each}
    {/if}
  {/each}
{/snippet}

<div class="line moves panel figures" role="group" aria-label={t('study-moves')} {@attach showCurrent}>
  {#if first}{@render line(first, true)}{:else}<p class="small soft">{t('study-no-moves')}</p>{/if}
</div>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  .moves {
    position: relative;
    max-height: 7.75rem;
    padding: var(--space-2);
    overflow-y: auto;
  }
  .aside {
    width: 100%;
    margin-left: var(--space-2);
    padding-left: var(--space-1);
    border-left: 2px solid var(--line-strong);
    font-size: var(--text-sm);
  }
  p {
    padding: var(--space-1) var(--space-2);
  }
  button {
    min-height: 2rem;
    padding: 0 6px;
    border: 0;
    border-radius: var(--radius-sm);
    background: none;
    font-weight: 600;
  }
  button:hover {
    background: var(--surface-hover);
  }
  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }
  button[aria-current='true'] {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
  [aria-current='true'] small {
    color: inherit;
  }
</style>
