<!-- Stands in for an answer that has not come: dots while it may, and why if it cannot. -->
<script lang="ts">
  import Button from '../controls/Button.svelte';
  import Waiting from '../controls/Waiting.svelte';
  import { t } from '../lib/text.svelte';
  import { wordRefusal, type Refusal } from '../lib/wording';

  let { answer }: { answer?: { fault: Refusal | undefined; retry(): void } } = $props();
</script>

<div class="soft" role="status">
  {#if answer?.fault}
    <p>{wordRefusal(answer.fault)}</p>
    <Button icon="reset" onclick={() => answer.retry()}>{t('web-try-again')}</Button>
  {:else}
    <span class="sr-only">{t('web-loading')}</span><Waiting />
  {/if}
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding-block: var(--space-6);
    text-align: center;
  }
</style>
