<!-- Where a decision came, between buttons for the one before and the one after. The arrow keys step too. -->
<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import type { Decision } from '../../generated/coach';
  import { t } from '../../lib/text.svelte';
  import { wordPhrase } from '../../lib/wording';
  import { arrowSteps } from '../arrows';

  interface Props {
    stops: number[];
    decision: Decision;
    selected: number | undefined;
    onselect: (decision: number) => void;
  }

  let { stops, decision, selected = 0, onselect }: Props = $props();

  const before = $derived(stops.findLast((stop) => stop < selected));
  const after = $derived(stops.find((stop) => stop > selected));
  const back = () => before !== undefined && onselect(before);
  const forward = () => after !== undefined && onselect(after);
</script>

<svelte:window onkeydown={arrowSteps(back, forward)} />

<div>
  <Button icon="back" label={t('study-previous')} aria-disabled={before === undefined} onclick={back} />
  <h2 aria-live="polite">{wordPhrase(decision.place)}</h2>
  <Button icon="forward" label={t('study-next')} aria-disabled={after === undefined} onclick={forward} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  div > :global([aria-disabled='true']) {
    opacity: 0.45;
  }
  h2 {
    flex: 1;
    font-size: var(--text-lg);
    text-align: center;
  }
</style>
