<!-- Names the rules in force, and opens the form that changes them. -->
<script lang="ts">
  import Button from '../controls/Button.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import type { GameInfo } from '../generated/protocol';
  import { go } from '../lib/router.svelte';
  import { t } from '../lib/text.svelte';
  import { presetName } from '../lib/wording';
  import type { Rules } from '../setup/draft';
  import RulesForm from '../setup/RulesForm.svelte';
  import RulesWorth from '../setup/RulesWorth.svelte';
  import { type Choice, choiceFor } from './rules';

  /** `link` gives the address of this page under other rules. */
  let { info, values, link }: { info: GameInfo; values: Rules; link: (choice: Choice) => string } = $props();

  const current = $derived(choiceFor(values, info));
  let draft = $state<Choice>();

  function close() {
    if (draft && link(draft) !== link(current)) go(link(draft), { replace: true });
    draft = undefined;
  }
</script>

<Button icon="settings" onclick={() => (draft = { ...current })}>
  {t('study-rules', {
    name: presetName(info.game, Object.keys(current.changes).length > 0 ? null : current.preset),
  })}
</Button>
{#if draft}
  <Dialog title={t('web-rules')} onclose={close}>
    <RulesForm {info} bind:preset={draft.preset} bind:changes={draft.changes} />
    <RulesWorth game={info.game} preset={draft.preset} changes={draft.changes} />
    {#snippet actions()}<Button kind="primary" onclick={close}>{t('study-done')}</Button>{/snippet}
  </Dialog>
{/if}
