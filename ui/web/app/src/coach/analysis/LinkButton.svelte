<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import ShareLink from '../../controls/ShareLink.svelte';
  import { place } from '../../lib/router.svelte';
  import { t } from '../../lib/text.svelte';
  import { shareable } from '../../net/server.svelte';

  let open = $state(false);
</script>

<Button icon="link" onclick={() => (open = true)}>{t('study-link')}</Button>
{#if open}
  <Dialog title={t('study-link-title')} onclose={() => (open = false)}>
    <ShareLink url={shareable(`${place().path}?${place().query}`)} label={t('study-link-title')} />
  </Dialog>
{/if}
