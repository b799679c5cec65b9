<script lang="ts">
  import { t } from '../../lib/text.svelte';
  import { seatLabel } from '../names';
  import { type Filters, PARTS } from './filters';
  import PlayerField from './PlayerField.svelte';

  let { filters = $bindable() }: { filters: Filters } = $props();
</script>

<div class="fields">
  <label class="long"><span>{t('library-player')}</span><PlayerField bind:value={filters.player} /></label>
  <label>
    <span>{t('library-colour')}</span>
    <select class="field" disabled={!filters.player.trim()} bind:value={filters.seat}>
      <option value="">{t('library-either')}</option>
      {#each [0, 1] as seat (seat)}<option value={String(seat)}>{seatLabel('othello', seat)}</option>{/each}
    </select>
  </label>
  <label>
    <span>{t('library-part')}</span>
    <select class="field" bind:value={filters.part}>
      <option value="">{t('library-part-all')}</option>
      {#each PARTS as part (part)}<option value={part}>{t(`library-part-${part}`)}</option>{/each}
    </select>
  </label>
  <label class="long">
    <span>{t('library-event')}</span>
    <input class="field" type="search" maxlength="100" bind:value={filters.event} />
  </label>
  {#each ['from', 'to'] as const as end (end)}
    <label>
      <span>{t(`library-${end}`)}</span>
      <input class="field figures" inputmode="numeric" maxlength="4" bind:value={filters[end]} />
    </label>
  {/each}
</div>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
  }
  label {
    display: grid;
    flex: 1 1 max(7.5rem, 20%);
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    min-width: 0;
  }
  .long {
    flex: 2 1 max(17rem, 45%);
  }
  span {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  select:disabled {
    opacity: 0.6;
  }
</style>
