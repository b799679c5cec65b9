<!-- What was chosen, what it cost, and why. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { percentText } from '../../boards/words';
  import Button from '../../controls/Button.svelte';
  import type { Decision, Review } from '../../generated/coach';
  import { t } from '../../lib/text.svelte';
  import { wordPhrase, wordPhrases, yesOrNo } from '../../lib/wording';
  import { costText, isCostly } from './decisions';

  interface Props {
    review: Review;
    decision: Decision;
    /** Whose decision it was, if not that of the seat under review. */
    name: string | undefined;
    onretry: (() => void) | undefined;
    children: Snippet;
  }

  let { review, decision, name, onretry, children }: Props = $props();
</script>

<div class={['explanation', { costly: isCostly(decision) }]} data-grade={decision.grade}>
  <p class="row">
    <span class="grade">{t(`coach-grade-${decision.grade}`)}</span>
    <b>
      {#if name}<bdi>{name}</bdi>:&nbsp;{/if}{wordPhrase(decision.action_name)}
    </b>
    {#if decision.loss > 0 && !decision.win?.is_trade}
      <span class="cost figures">
        {decision.exact ? '' : '≈ '}−{costText(decision.loss, review.currency)}
      </span>
    {/if}
  </p>
  {#if decision.reasons.length > 0}
    <p class="small">{wordPhrases(decision.reasons)}</p>
  {:else if decision.win}
    <p class="small soft figures">
      {t('winning-chance', {
        chance: percentText(decision.win.seats[decision.seat] ?? 0),
        exact: yesOrNo(decision.win.exact),
      })}
    </p>
  {/if}
  {@render children()}
  {#if isCostly(decision) && onretry}
    <Button icon="reset" onclick={onretry}>{t('study-try-again')}</Button>
  {/if}
</div>

<style>
  .explanation {
    --tone: var(--good);
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  .costly {
    --tone: var(--bad);
  }
  .grade {
    flex: none;
    padding: 0 var(--space-2);
    border: 1px solid;
    border-radius: var(--radius-full);
    color: var(--tone);
    font-size: var(--text-sm);
    font-weight: 700;
  }
  p.row {
    flex-wrap: nowrap;
  }

  b {
    flex: 1;
    line-height: 1.2;
  }

  .cost {
    white-space: nowrap;
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>
