<script lang="ts">
  import Segmented from '../../controls/Segmented.svelte';
  import { t } from '../../lib/text.svelte';
  import { seatLabel } from '../names';

  let { seat = $bindable() }: { seat: number } = $props();

  const options = $derived([0, 1].map((value) => ({ value, label: seatLabel('othello', value) })));
</script>

<div>
  <b aria-hidden="true">{t('prepare-your-colour')}</b>
  <Segmented label={t('prepare-your-colour')} {options} bind:value={seat} />
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
  b {
    font-weight: 600;
  }
</style>
