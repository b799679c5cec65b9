<!-- How far an import has got, and what became of each file. -->
<script lang="ts">
  import { t } from '../../lib/text.svelte';
  import { wordRefusal } from '../../lib/wording';
  import { missingNames } from '../files/chosen';
  import { wordRefused } from '../files/listing';
  import { importing } from './importing.svelte';

  const { chosen, outcomes, current } = $derived(importing);
  const missing = $derived(missingNames(chosen));
  const added = $derived(outcomes.reduce((sum, { imported }) => sum + (imported?.collection.games ?? 0), 0));
  const troubled = $derived(outcomes.filter(({ imported }) => imported?.skipped !== 0));

  const doing = $derived.by(() => {
    if (!current) return '';
    const { file, progress } = current;
    if (progress?.type === 'reading') return t('library-reading', { file, games: progress.games });
    if (progress?.type === 'saving')
      return t('library-saving', { file, games: progress.games, total: progress.total });
    return t('library-sending', { file });
  });
  /** Saving is the longer part of a file, and the only one whose end is known. */
  const share = $derived(
    current?.progress?.type === 'saving' ? current.progress.games / current.progress.total : 0,
  );
</script>

{#if current}
  <label class="small figures" aria-busy="true">
    {doing}
    {#if outcomes.length + share > 0}
      <progress max={chosen.games.length} value={outcomes.length + share}></progress>
    {:else}
      <progress></progress>
    {/if}
    {#if chosen.games.length > 1}
      <span class="soft">
        {t('library-file-number', { number: outcomes.length + 1, count: chosen.games.length })}
      </span>
    {/if}
  </label>
{/if}
<div class="small" role="status">
  {#if !current && added > 0}<p class="added">{t('library-added', { count: added })}</p>{/if}
  {#if !current && added > 0 && missing.length > 0}
    <p>{t('study-names-wanted', { missing: missing.join(', ') })}</p>
  {:else if chosen.games.length === 0 && chosen.names.length > 0}
    <p>{t('study-names-kept')}</p>
  {/if}
  {#each troubled as { file, imported, fault }, at (at)}
    <div class="trouble">
      <b>{file}</b>
      {#if fault}<p>{wordRefusal(fault)}</p>{/if}
      {#if imported}
        <details>
          <summary>{t('library-skipped', { count: imported.skipped })}</summary>
          {#each imported.refused as refused (refused.number)}<p>{wordRefused(refused)}</p>{/each}
        </details>
      {/if}
    </div>
  {/each}
</div>

<style>
  label,
  [role='status'] {
    display: grid;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
  [role='status']:not(:has(*)) {
    position: absolute;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .added {
    color: var(--good);
    font-weight: 600;
  }
  .trouble {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-md);
    background: var(--bad-wash);
  }
</style>
