<!-- A challenge, to whoever is to answer it. -->
<script lang="ts">
  import GameBanner from '../art/GameBanner.svelte';
  import Button from '../controls/Button.svelte';
  import type { TableInfo } from '../generated/protocol';
  import { go } from '../lib/router.svelte';
  import { t } from '../lib/text.svelte';
  import { seatName } from '../lib/wording';
  import Page from '../shell/Page.svelte';
  import { castOf } from './seats';
  import type { Session } from './session.svelte';
  import Terms from './Terms.svelte';

  let { session, info }: { session: Session; info: TableInfo } = $props();
  const challenger = $derived(
    info.seats.findIndex(({ player, invited }) => player && !player.bot && !invited),
  );

  function decline() {
    if (info.yours.every((seat) => session.request({ type: 'leave', seat }))) go('.');
  }
</script>

<div class="narrow">
  <Page
    title={t('challenge-received', {
      name: seatName(castOf(info), challenger),
      game: t(`game-${info.game}`),
    })}
  >
    <GameBanner game={info.game} />
    <Terms info={{ ...info, spectators: 0 }} />
    <Button kind="primary" onclick={() => session.takeSeat()}>{t('key-accept')}</Button>
    <Button onclick={decline}>{t('key-decline')}</Button>
  </Page>
</div>

<style>
  .narrow {
    max-width: 28rem;
    margin-inline: auto;
  }
</style>
