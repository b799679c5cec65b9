<script lang="ts">
  import Button from '../controls/Button.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { t } from '../lib/text.svelte';
  import { wordPhrases } from '../lib/wording';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();
</script>

{#if session.warning}
  <Dialog title={t('web-tutor-title')} onclose={() => session.reconsider()}>
    <p>{wordPhrases(session.warning.text)}</p>
    {#snippet actions()}
      <Button kind="primary" onclick={() => session.reconsider()}>{t('web-tutor-think')}</Button>
      <Button onclick={() => session.insist()}>{t('web-tutor-insist')}</Button>
    {/snippet}
  </Dialog>
{/if}
