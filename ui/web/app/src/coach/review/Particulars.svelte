<!-- Where and when a game was played. In Othello also its opening, and the way to a deeper review. -->
<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import type { Review, ReviewStatus } from '../../generated/coach';
  import { t } from '../../lib/text.svelte';
  import { wordPhrase, wordRefusal } from '../../lib/wording';
  import { ApiFault } from '../../net/api';
  import { Fetched } from '../../net/fetched.svelte';
  import { awaitDeepReview } from '../api';

  interface Props {
    status: ReviewStatus;
    review: Review;
    ondeepened: (status: ReviewStatus) => void;
  }

  let { status, review, ondeepened }: Props = $props();

  const occasion = $derived([status.event, status.place, status.date].filter(Boolean).join(' · '));
  const mayDeepen = $derived(review.game === 'othello' && status.state === 'done' && review.total > 0);
  const leaving = $derived(review.left_book === undefined ? undefined : review.decisions[review.left_book]);

  let isWanted = $state(false);
  let valued = $state(0);
  const deeper = new Fetched(async (signal) => {
    if (!isWanted) return;
    const last = await awaitDeepReview(status.id, signal, (seen) => {
      valued = 'review' in seen ? seen.review.decisions.length : 0;
    });
    if (last.state === 'failed') throw new ApiFault(last.refusal);
    ondeepened(last);
  });
</script>

{#if occasion || review.opening || mayDeepen}
  <div class="particulars small">
    <div class="facts">
      {#if occasion}<p class="soft" data-occasion><bdi>{occasion}</bdi></p>{/if}
      <p data-opening>
        {#if review.opening}{t('prepare-opening', { name: wordPhrase(review.opening) })}{/if}
        {#if leaving && review.left_book !== undefined}
          <a href="review/{status.id}?seat={leaving.seat + 1}&decision={review.left_book + 1}">
            {t('prepare-left-book', { place: wordPhrase(leaving.place), action: leaving.action })}
          </a>
        {/if}
      </p>
      {#if deeper.fault}<p class="fault" role="alert">{wordRefusal(deeper.fault)}</p>{/if}
    </div>
    {#if review.deep}
      <span class="tag">{t('prepare-deep')}</span>
    {:else if isWanted && !deeper.fault}
      <label class="soft figures">
        {t('prepare-deepening', { count: valued, total: review.total })}
        <progress max={review.total} value={valued}></progress>
      </label>
    {:else if mayDeepen}
      <Button kind="quiet" icon="eye" onclick={() => (isWanted ? deeper.retry() : (isWanted = true))}>
        {t('prepare-deepen')}
      </Button>
    {/if}
  </div>
{/if}

<style>
  .particulars {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-4);
  }
  .facts {
    flex: 1 1 18rem;
    overflow-wrap: anywhere;
  }
  label {
    display: grid;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
