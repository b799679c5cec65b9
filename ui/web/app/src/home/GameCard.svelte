<script lang="ts">
  import GameArt from '../art/GameArt.svelte';
  import Button from '../controls/Button.svelte';
  import Icon from '../controls/Icon.svelte';
  import LevelPicker from '../controls/LevelPicker.svelte';
  import LevelStrength from '../controls/LevelStrength.svelte';
  import Waiting from '../controls/Waiting.svelte';
  import type { GameKind } from '../generated/any';
  import { go } from '../lib/router.svelte';
  import { t } from '../lib/text.svelte';

  let { game, starting, onplay }: { game: GameKind; starting: boolean; onplay: () => void } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <div class="cloth">
    <div class="art"><GameArt {game} /></div>
    <div class="words">
      <h2 {id}>{t(`game-${game}`)}</h2>
      <p class="small">{t(`web-blurb-${game}`)}</p>
    </div>
  </div>
  <div class="ways">
    <div class="computer">
      <Button kind="primary" wide aria-busy={starting} onclick={onplay}>
        {t('web-play-computer')}
        {#if starting}<Waiting />{/if}
      </Button>
      <LevelPicker />
    </div>
    <LevelStrength {game} />
    <Button wide onclick={() => go(`queue/${game}`)}>{t('web-find-opponent', { game })}</Button>
    <div class="more small">
      <a href="new/{game}"><Icon name="link" />{t('web-private-table')}</a>
      <a href="new/{game}?with=device"><Icon name="people" />{t('web-pass-and-play')}</a>
      <a href="analysis/{game}"><Icon name="chart" />{t('web-real-table', { game })}</a>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 1fr auto;
    overflow: hidden;
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow-2);
  }

  .cloth {
    position: relative;
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    overflow: hidden;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 2px solid var(--brass);
    background: var(--felt) var(--baize);
    color: var(--on-baize);
  }

  .art {
    flex: 0 1 46%;
    min-width: 0;
    height: 6.25rem;
  }

  .words {
    position: relative;
    display: grid;
    flex: 1;
    gap: var(--space-1);
  }

  h2:lang(ja) {
    font-size: 1.25rem;
    white-space: nowrap;
  }

  .words p {
    color: var(--on-baize-soft);
    line-height: 1.3;
  }

  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-4) var(--space-2);
  }

  .computer {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
  }

  .computer > :global(button) {
    padding-inline: var(--space-1);
  }

  .more {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    margin-inline: calc(-1 * var(--space-2));
  }

  .more a {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    padding: var(--space-2) 0;
    border-radius: var(--radius-md);
    font-weight: 500;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
  }

  .more a:hover {
    background: var(--surface-hover);
  }

  @media (42rem <= width < 62rem) {
    section {
      grid-template-columns: minmax(0, 1fr) 21rem;
    }

    .cloth {
      border-right: 2px solid var(--brass);
      border-bottom: 0;
    }
  }

  @media (width >= 62rem) {
    .cloth {
      flex-direction: column;
      align-items: stretch;
      gap: var(--space-3);
      padding: var(--space-5) var(--space-4) var(--space-4);
    }

    .art {
      flex: none;
      height: clamp(8rem, 22vh, 12rem);
    }

    .words {
      align-content: start;
    }
  }
</style>
