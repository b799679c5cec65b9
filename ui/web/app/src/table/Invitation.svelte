<!-- Shows the table to someone who has followed its link, and asks their name before they sit. -->
<script lang="ts">
  import GameBanner from '../art/GameBanner.svelte';
  import Button from '../controls/Button.svelte';
  import type { TableInfo } from '../generated/protocol';
  import { t } from '../lib/text.svelte';
  import { seatName, wordRefusal } from '../lib/wording';
  import { rename } from '../net/calls';
  import { chosenName, playerName } from '../net/identity.svelte';
  import NameField from '../settings/NameField.svelte';
  import Page from '../shell/Page.svelte';
  import { castOf, listNames } from './seats';
  import Terms from './Terms.svelte';

  let { info, onsit, onwatch }: { info: TableInfo; onsit: () => void; onwatch: () => void } = $props();
  const id = $props.id();
  let name = $state(chosenName());
  let fault = $state('');
  const cast = $derived(castOf(info));
  const taken = $derived(info.seats.flatMap(({ player, left }, seat) => (player && !left ? [seat] : [])));
  const inviter = $derived(taken.find((seat) => !info.seats[seat]?.player?.bot) ?? 0);

  async function sit(event: SubmitEvent) {
    event.preventDefault();
    const refusal = name.trim() && name !== playerName.value ? await rename(name) : undefined;
    if (refusal) fault = wordRefusal(refusal);
    else onsit();
  }
</script>

<div class="narrow">
  <Page title={t('web-invited', { name: seatName(cast, inviter), game: t(`game-${info.game}`) })}>
    <GameBanner game={info.game} />
    <form class="stack" onsubmit={sit}>
      <div>
        <p><b>{listNames(cast, taken)}</b></p>
        <Terms info={{ ...info, spectators: 0 }} />
      </div>
      {#if info.rated}<p>{t('web-rated-invitation')}</p>{/if}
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
