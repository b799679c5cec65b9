<!-- An address to pass on: as a QR code, to copy, and through the phone's own share sheet. -->
<script lang="ts">
  import { copyFrom } from '../lib/clipboard';
  import { t } from '../lib/text.svelte';
  import { toast } from '../lib/toast.svelte';
  import { isLoopback } from '../net/server.svelte';
  import Button from './Button.svelte';
  import QrCode from './QrCode.svelte';

  /** A code of more characters is too fine for a phone's camera. */
  const LONGEST_QR = 800;

  let { url, label }: { url: string; label: string } = $props();
  let input = $state<HTMLInputElement>();
  let copied = $state(false);

  async function copy() {
    copied = input !== undefined && (await copyFrom(input));
    if (!copied) toast(t('web-copy-failed'));
  }

  // The promise is rejected when the person closes the sheet, which is no fault.
  const share = () => navigator.share({ url }).catch(() => {});
</script>

<div class="share">
  {#if url.length <= LONGEST_QR}<QrCode text={url} label={t('web-qr-code')} />{/if}
  <div class="link">
    <input
      bind:this={input}
      class="field"
      readonly
      value={url}
      aria-label={label}
      onfocus={() => input?.select()}
    />
    <Button kind="primary" icon={copied ? 'check' : 'copy'} onclick={copy}>
      <span aria-live="polite">{t(copied ? 'web-copied' : 'web-copy')}</span>
    </Button>
    {#if 'share' in navigator}<Button icon="link" label={t('web-share')} onclick={share} />{/if}
  </div>
  {#if isLoopback(url)}<p class="small soft">{t('web-link-only-here')}</p>{/if}
</div>

<style>
  .share {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-3);
  }

  .link {
    display: flex;
    gap: var(--space-2);
    width: 100%;
    white-space: nowrap;
  }

  input {
    flex: 1;
    text-overflow: ellipsis;
  }
</style>
