<!-- What follows one's move in a slow game: the next game that waits, and a notice for this one. -->
<script lang="ts">
  import Button from '../controls/Button.svelte';
  import type { TableInfo } from '../generated/protocol';
  import { t } from '../lib/text.svelte';
  import { playerName, wordList } from '../lib/wording';
  import { awaitsYou, byUrgency, ownTables } from '../net/notices.svelte';
  import Notifications from '../settings/Notifications.svelte';

  let { info }: { info: TableInfo } = $props();

  const next = $derived(
    ownTables()
      .toSorted(byUrgency)
      .find((table) => table.id !== info.id && awaitsYou(table)),
  );
  const names = $derived(
    next?.players.flatMap((player, seat) =>
      player && !next.yours.includes(seat) ? [playerName(player)] : [],
    ),
  );
</script>

{#if next}
  <Button kind="primary" icon="forward" href="t/{next.id}">
    <span>{t('slow-next', { names: wordList(names ?? []) })}</span>
  </Button>
{/if}
{#if info.status !== 'over'}<Notifications asOffer />{/if}

<style>
  /* However long the names are, the button keeps to one line and to its column. */
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
