<script lang="ts">
  import { onMount } from 'svelte';
  import GameArt from '../art/GameArt.svelte';
  import Button from '../controls/Button.svelte';
  import LevelPicker from '../controls/LevelPicker.svelte';
  import LevelStrength from '../controls/LevelStrength.svelte';
  import Waiting from '../controls/Waiting.svelte';
  import type { GameKind } from '../generated/any';
  import { t } from '../lib/text.svelte';
  import { wordRefusal } from '../lib/wording';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import { Opening } from '../table/opening.svelte';
  import { againstComputer } from './plans';

  const OFFER_AFTER_MS = 4000;

  let { game }: { game: GameKind } = $props();
  const opening = new Opening({ replace: true });
  const failure = $derived(opening.session?.failure);
  const offline = $derived(opening.session?.isCutOff);
  let offered = $state(false);

  const queue = () => opening.begin({ type: 'queue', game });

  onMount(() => {
    queue();
    const timer = setTimeout(() => (offered = true), OFFER_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{t('web-queue-title')} · Parlour</title></svelte:head>

{#if failure}
  <DeadEnd title={t('web-queue-ended')} cause={wordRefusal(failure)}>
    <Button kind="primary" onclick={queue}>{t('web-try-again')}</Button>
  </DeadEnd>
{:else}
  <div class="queue">
    <div class="cloth">
      <div class="art"><GameArt {game} /></div>
      <h1>{t('web-queue-title')}</h1>
      <p role="status">
        {offline ? t('web-reconnecting') : t('web-queue-about', { game: t(`game-${game}`) })}
      </p>
      <Waiting />
    </div>
    <div aria-live="polite">
      {#if offered}
        <div class="offer panel stack">
          <p>{t('web-queue-empty')}</p>
          <div class="computer">
            <Button kind="primary" onclick={() => opening.create(againstComputer(game))}>
              {t('web-play-computer')}
            </Button>
            <LevelPicker />
          </div>
          <LevelStrength {game} />
          <Button icon="link" href="new/{game}">{t('web-invite-friend')}</Button>
        </div>
      {/if}
    </div>
    <Button kind="quiet" href=".">{t('web-queue-leave')}</Button>
  </div>
{/if}

<style>
  .queue {
    display: grid;
    gap: var(--space-3);
    max-width: 28rem;
    margin-inline: auto;
    padding: clamp(var(--space-3), 4vw, var(--space-7)) var(--space-4);
  }

  .cloth {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    overflow: hidden;
    padding: var(--space-5);
    border-radius: var(--radius-lg);
    background: var(--felt) var(--baize);
    color: var(--on-baize);
    text-align: center;
    box-shadow: var(--shadow-2);
  }

  .art {
    height: 8rem;
  }

  h1,
  p[role] {
    position: relative;
  }

  h1 {
    font-size: var(--text-xl);
  }

  .offer {
    --gap: var(--space-3);
  }

  .computer {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
  }
</style>
