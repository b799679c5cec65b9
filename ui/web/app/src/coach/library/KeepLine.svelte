<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { t } from '../../lib/text.svelte';
  import { toast } from '../../lib/toast.svelte';
  import { wordFault } from '../../net/api';
  import { addLine } from './api';
  import ColourChoice from './ColourChoice.svelte';
  import { spaced } from './words';

  /** `lastMover` is the likelier owner, since a line is prepared up to a move of one's own. */
  let { moves, lastMover, onclose }: { moves: string; lastMover: number; onclose: () => void } = $props();

  let seat = $state(untrack(() => lastMover));
  let title = $state('');
  let fault = $state('');

  async function keep(event: SubmitEvent) {
    event.preventDefault();
    try {
      await addLine({ seat, moves, title });
      onclose();
      toast(t('prepare-kept'));
    } catch (error) {
      fault = wordFault(error);
    }
  }
</script>

<Dialog title={t('prepare-keep-title')} {onclose}>
  <form class="stack" onsubmit={keep}>
    <p class="figures"><b>{spaced(moves)}</b></p>
    <p class="small soft">{t('prepare-keep-about')}</p>
    <ColourChoice bind:seat />
    <label><b>{t('prepare-name')}</b><input class="field" maxlength="80" bind:value={title} /></label>
    {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
    <Button kind="primary" type="submit">{t('prepare-keep')}</Button>
    <Button kind="quiet" href="lines">{t('prepare-lines')}</Button>
  </form>
</Dialog>

<style>
  form {
    --gap: var(--space-3);
  }
  label {
    display: grid;
    gap: var(--space-1);
  }
  b {
    font-weight: 600;
  }
</style>
