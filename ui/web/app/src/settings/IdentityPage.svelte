<!-- The other end of the private link. It asks first, since this browser may already be someone. -->
<script lang="ts">
  import Button from '../controls/Button.svelte';
  import type { Profile } from '../generated/http';
  import { go } from '../lib/router.svelte';
  import { t } from '../lib/text.svelte';
  import { request } from '../net/api';

  import { Fetched } from '../net/fetched.svelte';
  import { become, playerId, playerName, token } from '../net/identity.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import Page from '../shell/Page.svelte';
  import Pending from '../shell/Pending.svelte';

  const secret = /^#([0-9a-f]{64})$/.exec(location.hash)?.[1];
  const profile = new Fetched((signal) =>
    secret
      ? request('api/players/me', { signal }, secret).then((reply) => reply.json() as Promise<Profile>)
      : undefined,
  );

  function moveIn({ player, name }: Profile) {
    become(secret);
    playerId.value = player;
    playerName.value = name;
    go('.', { replace: true });
  }
</script>

{#if !secret}
  <DeadEnd title={t('web-move-in-broken')} cause={t('web-move-in-broken-about')} />
{:else if profile.value}
  {const found = $derived(profile.value)}
  <Page title={t('web-move-in', { name: found.name })} lead={t('web-move-in-about')}>
    {#if token.value && token.value !== secret}
      <p class="panel">{t('web-move-in-replaces', { name: playerName.value })}</p>
    {/if}
    <div class="row">
      <Button kind="primary" onclick={() => moveIn(found)}>{t('web-move-in-action')}</Button>
      <Button onclick={() => go('.', { replace: true })}>{t('web-cancel')}</Button>
    </div>
  </Page>
{:else}
  <Page title={t('web-move')}><Pending answer={profile} /></Page>
{/if}
