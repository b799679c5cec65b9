<script lang="ts">
  import Segmented from '../../controls/Segmented.svelte';
  import Waiting from '../../controls/Waiting.svelte';
  import type { ReviewStatus } from '../../generated/coach';
  import { t } from '../../lib/text.svelte';
  import { ApiFault } from '../../net/api';
  import { Fetched } from '../../net/fetched.svelte';
  import Pending from '../../shell/Pending.svelte';
  import { awaitReview, reviewAgainst } from '../api';
  import { countName, system } from '../counting/system';
  import Sheet from '../Sheet.svelte';
  import Particulars from './Particulars.svelte';
  import Report from './Report.svelte';

  let { id }: { id: string } = $props();

  let status = $state.raw<ReviewStatus>();
  const answer = new Fetched(async (signal) => {
    const last = await awaitReview(id, signal, (seen) => (status = seen));
    if (last.state === 'failed') throw new ApiFault(last.refusal);
  });
  const review = $derived(status && 'review' in status ? status.review : undefined);

  const hasStandards = $derived(status?.state === 'done' && review?.game === 'blackjack');
  let standard = $state('');
  const judged = new Fetched((signal) =>
    hasStandards && standard ? reviewAgainst(id, standard, system.value.plays, signal) : undefined,
  );
  const standards = $derived([
    { value: '', label: t('counting-judge-perfect') },
    { value: 'basic', label: t('counting-judge-basic') },
    { value: system.value.count, label: countName(system.value.count) },
  ]);
</script>

{#if review && status && !answer.fault}
  {#key review.deep}<Report
      {id}
      review={judged.value ?? review}
      yours={status.seats}
      done={status.state === 'done'}
      mayRetry={!judged.value}
    >
      <Particulars {status} {review} ondeepened={(deep) => (status = deep)} />
      {#if hasStandards}
        <Segmented label={t('counting-judge-by')} options={standards} bind:value={standard} />
        {#if judged.fault}<Pending answer={judged} />{/if}
      {/if}
    </Report>{/key}
{:else}
  <Sheet title={t('study-review-title')}>
    {#if status?.state === 'queued' && !answer.fault}
      <p role="status">{t('study-queued', { ahead: status.ahead })} <Waiting /></p>
    {:else}
      <Pending {answer} />
    {/if}
  </Sheet>
{/if}
