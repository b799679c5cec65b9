<script lang="ts">
  import GameBadge from '../art/GameBadge.svelte';
  import { titleOf } from '../events/words';
  import type { EventSummary } from '../generated/event';
  import { t } from '../lib/text.svelte';
  import { wordDate } from '../lib/wording';

  let { event }: { event: EventSummary } = $props();
  const details = $derived([
    wordDate(event.starts_at, { time: event.status === 'waiting' }),
    t(`club-format-${event.format}`),
    t('club-entrants', { count: event.entrants }),
  ]);
</script>

<a class="row-link" href="e/{event.id}">
  <GameBadge game={event.game} />
  <span class="words"><b>{titleOf(event)}</b><span class="small soft">{details.join(' · ')}</span></span>
</a>
