<!-- An Othello position, in 3D or flat as the person prefers, with its disc counts and the camera's buttons. -->
<script lang="ts" module>
  import { Stored } from '../../lib/stored.svelte';

  const prefersFlat = new Stored('flat-board', false);
</script>

<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import Button from '../../controls/Button.svelte';
  import { reducedMotion } from '../../lib/motion';
  import { play } from '../../lib/sound';
  import { t } from '../../lib/text.svelte';
  import Flat from './Flat.svelte';
  import Solid from './Solid.svelte';
  import { countOf, type Disc } from './squares';
  import type { Position } from './surface';
  import { DROP_MS, FLIP_MS, moveBetween, Wave } from './wave';

  interface Props {
    position: Position;
    onpick: (square: number) => void;
    /** The viewer's colour. */
    own?: Disc | undefined;
    onbusy?: ((busy: boolean) => void) | undefined;
    /** Lies on top of the board. */
    children?: Snippet;
  }

  let { position, onpick, own, onbusy, children }: Props = $props();

  const wave = new Wave();
  let solid = $state<Solid>();
  let failed = $state(false);
  let turned = $state(false);
  let shown = '';
  const flat = $derived(prefersFlat.value || failed);
  const board = $derived(position.board);

  /** Starts the discs moving, and returns how long they will take. */
  function show(next: string): number {
    const now = performance.now();
    const wait = (wave.show(next, now, !reducedMotion()) ?? now) - now;
    if (shown && moveBetween(shown, next) !== undefined) {
      play('place', wait + DROP_MS);
      play('flip', wait + DROP_MS + FLIP_MS);
    }
    shown = next;
    onbusy?.(wave.end > now);
    return wave.end - now;
  }

  $effect.pre(() => {
    const next = board;
    const timer = setTimeout(
      () => onbusy?.(false),
      untrack(() => show(next)),
    );
    return () => clearTimeout(timer);
  });

  function toggle() {
    prefersFlat.value = !flat;
    failed = turned = false;
  }
</script>

<div class={['surface', { flat }]}>
  <div class="top">
    {#if flat}
      <Flat {position} {onpick} />
    {:else}
      <Solid bind:this={solid} bind:turned {position} {wave} {onpick} onfail={() => (failed = true)} />
    {/if}
    {@render children?.()}
  </div>
  <div class="bar">
    {#each ['X', 'O'] as const as disc (disc)}
      <p class={['count figures', { moving: position.mover === disc }]} data-count={disc}>
        <span class="disc {disc}" role="img" aria-label={t(disc === 'X' ? 'othello-black' : 'othello-white')}
        ></span>
        {countOf(board, disc)}
        {#if disc === own}<small class="soft">{t('board-you')}</small>{/if}
      </p>
    {/each}
    <span class="gap"></span>
    {#if !flat}
      <Button
        kind="quiet"
        icon="reset"
        label={t('board-camera-reset')}
        aria-disabled={!turned}
        onclick={() => solid?.reset()}
      />
      <Button kind="quiet" icon="orbit" label={t('board-camera-turn')} onclick={() => solid?.turn()} />
    {/if}
    <Button
      kind="quiet"
      icon={flat ? 'cube' : 'grid'}
      label={t(flat ? 'board-show-solid' : 'board-show-flat')}
      onclick={toggle}
    />
  </div>
  <p class="soft small" role="status">{failed ? t('board-no-webgl') : ''}</p>
</div>

<style>
  .surface {
    container-type: inline-size;
    max-width: max(18rem, (var(--board-height, 85vh) - 3rem) / var(--shape, 0.88));
    margin-inline: auto;
  }
  .flat {
    --shape: 1;
  }
  .top {
    position: relative;
    user-select: none;
  }
  .bar {
    display: flex;
    align-items: center;
    margin-top: var(--space-1);
  }
  .bar :global([aria-disabled='true']) {
    opacity: 0.4;
  }
  .gap {
    flex: 1;
  }
  .count {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 4rem;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-full);
    font-size: var(--text-lg);
    font-weight: 700;
  }
  small {
    font-size: var(--text-xs);
    font-weight: 500;
    white-space: nowrap;
  }

  .moving {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 1.5px var(--brass);
  }
  .disc {
    width: 1.25rem;
    height: 1.25rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--ebony);
    forced-color-adjust: none;
  }
  .O {
    background: var(--ivory);
  }
</style>
