<!-- What a table is playing under, in one line. -->
<script lang="ts">
  import type { TableInfo } from '../generated/protocol';
  import { t } from '../lib/text.svelte';
  import { millisSince } from '../lib/time';
  import { clockName, presetName, wordTimeLeft } from '../lib/wording';

  /** `at` is when `info` came, by `performance.now`. */
  let { info, at }: { info: TableInfo; at?: number } = $props();

  const terms = $derived(
    [
      presetName(info.game, info.preset),
      info.opens_like && t('prepare-table-opens-like', { name: info.opens_like }),
      info.rounds !== null && t('web-rounds-count', { rounds: info.rounds }),
      info.clock && clockName(info.clock),
      info.days && t('web-days-a-move', { days: info.days }),
      info.due_millis !== undefined && at && wordTimeLeft(info.due_millis - millisSince(at)),
      info.turn_limit && t('web-turn-limit', { seconds: info.turn_limit }),
      t(info.rated && !info.void ? 'web-rated' : 'web-casual'),
      ...info.marks.map((mark) => t(`web-mark-${mark}`)),
      info.spectators > 0 && t('web-spectators', { count: info.spectators }),
    ].filter(Boolean),
  );
</script>

<p class="soft">{terms.join('\u00a0· ')}</p>

<style>
  p {
    font-size: 0.875em;
  }
</style>
