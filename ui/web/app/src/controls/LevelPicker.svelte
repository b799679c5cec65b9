<!-- The strength of the bots that this browser asks for. -->
<script lang="ts">
  import { botLevel, LEVELS } from '../lib/preferences';
  import { t } from '../lib/text.svelte';

  let { id }: { id?: string } = $props();
</script>

<select {id} class="field" aria-label={id ? undefined : t('web-bot-level')} bind:value={botLevel.value}>
  {#each LEVELS as level (level)}
    <option value={level}>{t('web-level', { level })}</option>
  {/each}
</select>
