<script lang="ts">
  import Waiting from '../../controls/Waiting.svelte';
  import type { ReviewStatus } from '../../generated/coach';
  import { t } from '../../lib/text.svelte';
  import { ApiFault } from '../../net/api';
  import { Fetched } from '../../net/fetched.svelte';
  import Page from '../../shell/Page.svelte';
  import Pending from '../../shell/Pending.svelte';
  import { awaitReview } from '../api';
  import Report from './Report.svelte';

  let { id }: { id: string } = $props();

  let status = $state.raw<ReviewStatus>();
  const answer = new Fetched(async (signal) => {
    const last = await awaitReview(id, signal, (seen) => (status = seen));
    if (last.state === 'failed') throw new ApiFault(last.refusal);
  });
  const review = $derived(status && 'review' in status ? status.review : undefined);
</script>

<Page
  wide
  title={review ? t('study-review-of', { game: t(`game-${review.game}`) }) : t('study-review-title')}
>
  {#if answer.fault || !status}
    <Pending {answer} />
  {:else if review}
    <Report {id} {review} yours={status.seats} done={status.state === 'done'} />
  {:else if status.state === 'queued'}
    <p role="status">{t('study-queued', { ahead: status.ahead })} <Waiting /></p>
  {/if}
</Page>
