<!-- Greets a newcomer who has followed a link, and asks their name before they sit. -->
<script lang="ts">
  import GameArt from '../art/GameArt.svelte';
  import Button from '../controls/Button.svelte';
  import type { TableInfo } from '../generated/protocol';
  import { t } from '../lib/text.svelte';
  import { wordRefusal } from '../lib/wording';
  import { rename } from '../net/calls';
  import NameField from '../settings/NameField.svelte';
  import Page from '../shell/Page.svelte';
  import { castOf } from './seats';
  import Terms from './Terms.svelte';

  let { info, onsit, onwatch }: { info: TableInfo; onsit: () => void; onwatch: () => void } = $props();
  const id = $props.id();
  let name = $state('');
  let fault = $state('');

  async function sit(event: SubmitEvent) {
    event.preventDefault();
    const refusal = name.trim() ? await rename(name) : undefined;
    if (refusal) fault = wordRefusal(refusal);
    else onsit();
  }
</script>

<div class="narrow">
  <Page
    title={t('web-invited', { name: castOf(info).names.find(Boolean) ?? '', game: t(`game-${info.game}`) })}
  >
    <div class="art"><GameArt game={info.game} /></div>
    <form class="stack" onsubmit={sit}>
      <Terms info={{ ...info, spectators: 0 }} />
      <div class="name">
        <label for={id}>{t('web-your-name')}</label>
        <NameField {id} bind:value={name} />
        <p class="fault small" role="alert">{fault}</p>
      </div>
      <Button kind="primary" type="submit">{t('web-take-seat')}</Button>
      <Button kind="quiet" icon="eye" onclick={onwatch}>{t('web-just-watch')}</Button>
    </form>
  </Page>
</div>

<style>
  .narrow {
    max-width: 30rem;
    margin-inline: auto;
    --text-2xl: 1.75rem;
  }

  .art {
    height: 10rem;
    overflow: hidden;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--felt);
  }

  form {
    --gap: var(--space-2);
  }

  .name {
    display: grid;
    gap: var(--space-1);
  }

  label {
    font-weight: 600;
  }
</style>
