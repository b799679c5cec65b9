<!-- Reads each piece of news aloud, once. -->
<script lang="ts">
  import { t } from '../lib/text.svelte';
  import { wordEvent, type Cast } from '../lib/wording';
  import type { LogEntry } from './stage.svelte';

  const KEPT = 60;

  /** `call` is said after the news, and again whenever `turn` changes. */
  let { log, cast, call, turn }: { log: LogEntry[]; cast: Cast; call: string; turn: string } = $props();
  const news = $derived(log.slice(-KEPT).filter(({ fresh }) => fresh));
</script>

<div class="sr-only" role="log" aria-label={t('web-news')}>
  {#each news as { id, event } (id)}
    {const sentence = $derived(wordEvent(event, cast))}
    {#if sentence}<p>{sentence}</p>{/if}
  {/each}
  {#key turn}
    {#if call}<p>{call}</p>{/if}
  {/key}
</div>
