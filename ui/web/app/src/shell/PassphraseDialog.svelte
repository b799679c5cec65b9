<script lang="ts">
  import Button from '../controls/Button.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { t } from '../lib/text.svelte';
  import { closedGate, givePassphrase } from '../net/identity.svelte';

  let text = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    givePassphrase(text);
  }
</script>

<!-- Whatever was waiting for the passphrase is dropped with the page. -->
<Dialog title={t('web-passphrase-title')} onclose={() => location.assign('.')}>
  <form class="stack" onsubmit={submit}>
    <p>{t(closedGate()?.wrong ? 'web-passphrase-wrong' : 'web-passphrase-about')}</p>
    <input
      class="field"
      type="password"
      autocomplete="current-password"
      required
      maxlength="256"
      aria-label={t('web-passphrase')}
      bind:value={text}
    />
    <Button kind="primary" type="submit">{t('web-passphrase-enter')}</Button>
  </form>
</Dialog>
