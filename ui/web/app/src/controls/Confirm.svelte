<!-- Asks before something that cannot be undone. -->
<script lang="ts">
  import { t } from '../lib/text.svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    about: string;
    /** The words on the button that goes ahead. */
    action: string;
    onconfirm: () => void;
    /** Called after either answer. */
    onclose: () => void;
  }

  let { title, about, action, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{about}</p>
  {#snippet actions()}
    <Button onclick={onclose}>{t('web-cancel')}</Button>
    <Button kind="danger" onclick={confirm}>{action}</Button>
  {/snippet}
</Dialog>
