<script lang="ts">
  import Waiting from '../../controls/Waiting.svelte';
  import type { ReviewStatus } from '../../generated/coach';
  import { t } from '../../lib/text.svelte';
  import { ApiFault } from '../../net/api';
  import { Fetched } from '../../net/fetched.svelte';
  import Pending from '../../shell/Pending.svelte';
  import { awaitReview } from '../api';
  import Sheet from '../Sheet.svelte';
  import Report from './Report.svelte';

  let { id }: { id: string } = $props();

  let status = $state.raw<ReviewStatus>();
  const answer = new Fetched(async (signal) => {
    const last = await awaitReview(id, signal, (seen) => (status = seen));
    if (last.state === 'failed') throw new ApiFault(last.refusal);
  });
  const review = $derived(status && 'review' in status ? status.review : undefined);
</script>

{#if review && status && !answer.fault}
  <Report {id} {review} yours={status.seats} done={status.state === 'done'} />
{:else}
  <Sheet title={t('study-review-title')}>
    {#if status?.state === 'queued' && !answer.fault}
      <p role="status">{t('study-queued', { ahead: status.ahead })} <Waiting /></p>
    {:else}
      <Pending {answer} />
    {/if}
  </Sheet>
{/if}
