<!-- The level that a result against bots suggests, and the same game against it. -->
<script lang="ts">
  import Button from '../controls/Button.svelte';
  import type { NextLevel, SeatPlan, TableInfo } from '../generated/protocol';
  import { botLevel } from '../lib/preferences';
  import { t } from '../lib/text.svelte';
  import { wordPhrase } from '../lib/wording';
  import { Opening } from './opening.svelte';

  let { next, info }: { next: NextLevel; info: TableInfo } = $props();

  const opening = new Opening();
  opening.toastTrouble();
  const isAnother = $derived(info.seats.every(({ player }) => player?.bot !== next.level));

  function play() {
    if (opening.busy) return;
    const { level } = next;
    botLevel.value = level;
    opening.create({
      game: info.game,
      preset: info.preset ?? undefined,
      rules: info.preset ? {} : info.rules,
      seats: info.seats.map(({ player }): SeatPlan =>
        player?.bot ? { type: 'bot', level } : { type: 'mine' },
      ),
      rounds: info.rounds ?? undefined,
      clock: info.clock ?? undefined,
      hints: info.hints,
    });
  }
</script>

<p class="small" data-next-level>{wordPhrase(next.text)}</p>
{#if isAnother}
  <Button kind="felt" icon="bot" aria-busy={opening.busy} onclick={play}>
    {t('prepare-play-level', { level: next.level })}
  </Button>
{/if}
