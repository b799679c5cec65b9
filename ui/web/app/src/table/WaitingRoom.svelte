<!-- A private table before it starts: its link, its seats, and the host's controls. -->
<script lang="ts">
  import Button from '../controls/Button.svelte';
  import LevelPicker from '../controls/LevelPicker.svelte';
  import LevelStrength from '../controls/LevelStrength.svelte';
  import ShareLink from '../controls/ShareLink.svelte';
  import type { TableInfo } from '../generated/protocol';
  import { botLevel } from '../lib/preferences';
  import { go } from '../lib/router.svelte';
  import { t } from '../lib/text.svelte';
  import { seatName } from '../lib/wording';
  import { gameInfo, shareable } from '../net/server.svelte';
  import Notifications from '../settings/Notifications.svelte';
  import Page from '../shell/Page.svelte';
  import Avatar from './Avatar.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import { absenceNote, absentSeats, castOf, listNames } from './seats';
  import type { Session } from './session.svelte';
  import Terms from './Terms.svelte';

  let { session, info }: { session: Session; info: TableInfo } = $props();
  let explaining = $state(false);
  const taken = $derived(info.seats.filter(({ player }) => player).length);
  const free = $derived(info.seats.length - taken);
  const invitees = $derived(info.seats.flatMap(({ invited }, seat) => (invited ? [seat] : [])));
  const cast = $derived(castOf(info));
  const canStart = $derived(free > 0 && taken >= (gameInfo(info.game)?.min_seats ?? Infinity));

  function leave() {
    if (info.yours.every((seat) => session.request({ type: 'leave', seat }))) go('.');
  }
</script>

<Page
  title={t('web-room-title', { game: t(`game-${info.game}`) })}
  lead={t(info.days ? 'slow-room-about' : 'web-room-about')}
>
  <div class="room">
    {#if free > 0}<section class="panel stack">
        <h2>{t('web-room-invite')}</h2>
        <ShareLink url={shareable(`t/${info.id}`)} label={t('web-table-link')} />
        <a class="small" href="t/{info.id}/screen" target="_blank">{t('web-open-screen')}</a>
      </section>{/if}
    <section class="panel stack">
      <div>
        <h2 aria-live="polite">{free > 0 ? t('web-room-free', { free }) : t('web-room-full')}</h2>
        <Terms {info} />
      </div>
      <ul class="plain-list" aria-label={t('web-players')}>
        {#each info.seats as about, seat (seat)}
          {const { player, connected } = $derived(about)}
          <li>
            <Avatar {player} />
            {#if player}
              {const name = $derived(seatName(cast, seat))}
              <bdi>{name}</bdi>
              {#if about.invited}<span class="small soft">
                  {t('challenge-waits')}
                </span>{:else if !connected && !info.days}<span class="small fault">
                  {absenceNote(about, session.infoAt)}
                </span>{/if}
              {#if info.yours.includes(seat)}
                <span class="small soft">{t('web-seat-you')}</span>
              {:else if info.host}
                <Button
                  kind="quiet"
                  icon="close"
                  label={t('web-remove', { name })}
                  onclick={() => session.request({ type: 'remove', seat })}
                />
              {/if}
            {:else}
              <span class="soft">{t('web-seat-free')}</span>
            {/if}
          </li>
        {/each}
      </ul>
      <div class="controls">
        {#if free === 0 && invitees.length > 0}
          <p role="status">{t('challenge-waiting', { names: listNames(cast, invitees) })}</p>
        {:else if free === 0}
          <p role="status">{t('away-start-waits', { names: listNames(cast, absentSeats(info)) })}</p>
        {:else if info.host && !info.rated}
          <Button icon="bot" onclick={() => session.request({ type: 'add-bot', level: botLevel.value })}>
            {t('web-add-bot')}
          </Button>
          <LevelPicker />
          {#if canStart}
            <Button kind="primary" onclick={() => session.request({ type: 'start' })}>
              {t('web-start-now')}
            </Button>
          {/if}
        {:else if info.yours.length === 0}
          <Button kind="primary" onclick={() => session.takeSeat()}>
            {t('web-take-seat')}
          </Button>
        {/if}
      </div>
      {#if free > 0 && info.host && !info.rated}<LevelStrength game={info.game} />{/if}
    </section>
  </div>
  <div class="row">
    {#if info.days && info.yours.length > 0}<Notifications asOffer />{/if}
    <Button kind="quiet" icon="help" onclick={() => (explaining = true)}>{t('web-how-to-play')}</Button>
    {#if info.yours.length > 0}<Button kind="quiet" icon="back" onclick={leave}>{t('web-leave')}</Button>{/if}
  </div>
</Page>

{#if explaining}<HowToPlay {info} onclose={() => (explaining = false)} />{/if}

<style>
  .room {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: var(--space-4);
  }

  h2 {
    font-size: var(--text-lg);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--tap);
  }

  bdi {
    flex: 1;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: auto;
  }

  .controls > :global(button) {
    flex: 1 1 9rem;
  }
</style>
