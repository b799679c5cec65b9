<script lang="ts">
  import { t } from '../lib/text.svelte';

  /** The server's limit is 32 characters, and some of those count twice here. */
  const LONGEST = 64;

  let {
    id,
    value = $bindable(),
    describedby,
  }: { id: string; value: string; describedby?: string } = $props();
</script>

<input
  {id}
  class="field"
  autocomplete="nickname"
  maxlength={LONGEST}
  placeholder={t('web-name-placeholder')}
  aria-describedby={describedby}
  bind:value
/>

<style>
  input {
    flex: 1 1 9rem;
    width: 100%;
    max-width: 26rem;
  }
</style>
