<!-- What a set of rules does to the house edge or the expected score, or why it cannot be played. -->
<script lang="ts">
  import type { RulesQuery, RulesVerdict } from '../generated/http';
  import { number, t } from '../lib/text.svelte';
  import { presetName, wordRefusal } from '../lib/wording';
  import { postJson } from '../net/api';
  import { Fetched } from '../net/fetched.svelte';
  import type { Rules } from './draft';

  /** Each answer costs the server a solve, so a run of taps on a stepper asks once. */
  const SETTLE_MS = 250;

  let { game, preset, changes }: { game: RulesQuery['game']; preset: string; changes: Rules } = $props();
  const changed = $derived(Object.keys(changes).length > 0);

  async function ask(query: RulesQuery, signal: AbortSignal, delay = 0) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    return postJson<RulesVerdict>('api/rules/check', query, signal);
  }

  const base = new Fetched((signal) => ask({ game, preset, rules: {} }, signal));
  const own = new Fetched((signal) =>
    changed ? ask({ game, preset, rules: { ...changes } }, signal, SETTLE_MS) : undefined,
  );
  const answer = $derived(changed && (own.value || own.fault) ? own : base);

  /** A round's gain is shown as the house's edge, in percent. */
  function shown(verdict: RulesVerdict) {
    if (!verdict.value) return undefined;
    const { unit, value } = verdict.value;
    if (unit !== 'bets') return { label: t('web-worth-score'), text: number(value, { digits: 1 }) };
    const label = t(value > 0 ? 'web-worth-player-edge' : 'web-worth-house-edge');
    return { label, text: `${number(Math.abs(value) * 100, { digits: 2 })}%` };
  }

  const worth = $derived(answer.value && shown(answer.value));
  const before = $derived(answer === own && base.value ? shown(base.value) : undefined);
</script>

<div class="worth" role="status" aria-busy={base.loading || own.loading}>
  {#if answer.fault}
    <p class="fault small">{wordRefusal(answer.fault)}</p>
  {:else if worth}
    <p><span class="small">{worth.label}</span> <b class="figures">{worth.text}</b></p>
    <p class="note soft">
      {#if before}
        {t('web-worth-before', {
          preset: presetName(game, preset),
          value: before.label === worth.label ? before.text : `${before.label} ${before.text}`,
        })}
      {:else}
        {t('web-worth-about')}
      {/if}
    </p>
  {/if}
</div>

<style>
  .worth {
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  b {
    font: 700 var(--text-lg) var(--font-display);
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }

  [aria-busy='true'] b {
    color: var(--ink-soft);
    font-weight: 400;
  }

  .note {
    font-size: var(--text-xs);
  }
</style>
