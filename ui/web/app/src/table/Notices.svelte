<!-- Trouble with a connection: one's own, or another player's. -->
<script lang="ts">
  import Icon from '../controls/Icon.svelte';
  import Waiting from '../controls/Waiting.svelte';
  import { t } from '../lib/text.svelte';
  import { countdown } from './countdown.svelte';
  import { castOf, listNames } from './seats';
  import type { Session } from './session.svelte';

  /** A reload or a blip is over sooner than this, and is not worth a notice. */
  const PATIENCE_MS = 1200;

  let { session }: { session: Session } = $props();

  const trouble = $derived.by(() => {
    const { info } = session;
    if (session.connection.status === 'reconnecting') return t('web-reconnecting');
    if (info?.status !== 'playing' || session.stage.update?.result) return '';
    const away = info.seats.flatMap(({ player, connected, left }, seat) =>
      player && !player.bot && !connected && !left ? [seat] : [],
    );
    return away.length > 0 ? t('web-dropped', { names: listNames(castOf(info), away) }) : '';
  });

  const grace = countdown(() => {
    const waits = session.info?.seats.flatMap(({ grace_millis }) => grace_millis ?? []) ?? [];
    const online = session.connection.status === 'open';
    return online && waits.length > 0 ? session.infoAt + Math.min(...waits) : undefined;
  });

  let notice = $state('');
  $effect(() => {
    const text = trouble;
    const timer = setTimeout(() => (notice = text), text ? PATIENCE_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if notice}<p>
      <Icon name="warning" /><span>{notice}</span>{#if grace() === undefined}<Waiting />{:else}<span
          class="figures"
          aria-hidden="true"
        >
          {t('web-seconds', { seconds: grace() ?? 0 })}
        </span>{/if}
    </p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: var(--space-1) var(--space-2) auto;
    z-index: 10;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }

  .figures {
    white-space: nowrap;
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--tap);
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--brass);
    border-radius: var(--radius-md);
    background: var(--gold-wash);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
    box-shadow: var(--shadow-2);
  }
</style>
