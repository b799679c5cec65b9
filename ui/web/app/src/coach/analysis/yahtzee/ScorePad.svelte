<!-- Keeps score for real dice. The pad is in the address, and the newest is remembered on this device too. -->
<script lang="ts">
  import { go } from '../../../lib/router.svelte';
  import { Stored } from '../../../lib/stored.svelte';
  import { choiceOf, queryOf, valuesOf } from '../../rules';
  import type { AnalysisProps } from '../props';
  import { readEntries, writeEntries } from './entries';
  import NewPad from './NewPad.svelte';
  import PadInUse from './PadInUse.svelte';

  let { info, query }: AnalysisProps = $props();

  const latest = new Stored('score-pad', '');
  const choice = $derived(choiceOf(query, info));
  const players = $derived(query.getAll('player').slice(0, info.max_seats));
  const entries = $derived(readEntries(query.get('pad') ?? ''));

  function write(names: string[], written: string[]) {
    const next = queryOf(choice, { pad: writeEntries(written) });
    for (const name of names) next.append('player', name);
    if (written.length > 0 || players.length > 0) latest.value = written.length > 0 ? next.toString() : '';
    go(`analysis/yahtzee?${next}`, { replace: players.length > 0 });
  }
</script>

{#if players.length > 0}
  <PadInUse
    pad={{ rules: valuesOf(choice, info), players, entries }}
    onwrite={(written) => write(players, written)}
  />
{:else}
  <NewPad {info} {choice} latest={latest.value} onstart={(names) => write(names, [])} />
{/if}
