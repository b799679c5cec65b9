<!-- A name, with the library's players offered as it is typed. -->
<script lang="ts">
  import { t } from '../../lib/text.svelte';
  import { Fetched } from '../../net/fetched.svelte';
  import { pause } from '../api';
  import { playersLike } from './api';

  let { value = $bindable(), describedby }: { value: string; describedby?: string } = $props();

  const TYPING_MS = 200;
  const list = $props.id();
  const players = new Fetched(async (signal) => {
    const typed = value;
    await pause(TYPING_MS);
    return playersLike(typed, signal);
  });
</script>

<input
  class="field"
  type="search"
  maxlength="100"
  autocomplete="off"
  spellcheck="false"
  aria-describedby={describedby}
  {list}
  bind:value
/>
<datalist id={list}>
  {#each players.value ?? [] as { name, games } (name)}
    <option value={name} label="{name} · {t('library-count', { count: games })}"></option>
  {/each}
</datalist>
