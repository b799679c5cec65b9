<script lang="ts">
  import Waiting from '../controls/Waiting.svelte';
  import { t } from '../lib/text.svelte';
</script>

<div class="soft">
  <h1 class="sr-only">{t('web-loading')}</h1>
  <Waiting />
</div>

<style>
  div {
    display: grid;
    place-items: center;
    height: 50vh;
    font-size: var(--text-xl);
  }
</style>
