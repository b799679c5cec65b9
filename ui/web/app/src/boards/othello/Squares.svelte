<!-- The 64 squares as buttons. With `places` they lie unseen over the 3D board, for keyboards and screen readers. -->
<script lang="ts">
  import { t } from '../../lib/text.svelte';
  import FlatDisc from './FlatDisc.svelte';
  import { discAt, nameOf, SQUARES, stepCursor } from './squares';
  import type { Place, Position } from './surface';
  import { delayOf } from './wave';

  interface Props {
    position: Position;
    places?: Place[];
    /** How far the board has been turned. */
    quarters?: number;
    onpick: (square: number) => void;
    oncursor?: (square: number | undefined) => void;
  }

  let { position, places, quarters = 0, onpick, oncursor }: Props = $props();

  const ROWS = SQUARES.slice(0, 8).map((row) => SQUARES.slice(row * 8, row * 8 + 8));
  const NAMES = { X: 'black', O: 'white', '-': 'empty' };
  const id = $props.id();
  const buttons: HTMLElement[] = $state([]);
  let focused = $state<number>();
  let file = '';
  const cursor = $derived(focused ?? position.legal[0] ?? 27);

  function label(square: number): string {
    const worth = position.worth?.(square);
    return [
      nameOf(square),
      t(`board-square-${NAMES[discAt(position.board, square)]}`),
      position.legal.includes(square) && t('board-square-legal'),
      square === position.last && t('board-square-last'),
      square === position.taken && t('board-taken'),
      worth?.text,
      worth?.best && t('board-best'),
    ]
      .filter(Boolean)
      .join(', ');
  }

  /** Where a key leads: an arrow, a square's name, or M for the next legal move. */
  function destination(key: string): number | undefined {
    const typed = SQUARES.find((square) => nameOf(square) === file + key);
    file = key.toLowerCase();
    if (file === 'm') return position.legal.find((square) => square > cursor) ?? position.legal[0];
    return typed ?? stepCursor(cursor, key, quarters);
  }

  function onkeydown(event: KeyboardEvent) {
    const square = event.ctrlKey || event.metaKey || event.altKey ? undefined : destination(event.key);
    if (square === undefined) return;
    event.preventDefault();
    buttons[square]?.focus();
  }

  function focus(square?: number) {
    focused = square;
    oncursor?.(square !== undefined && buttons[square]?.matches(':focus-visible') ? square : undefined);
  }

  const percent = (fraction?: number) => (fraction === undefined ? undefined : `${fraction * 100}%`);
</script>

<div class={places ? 'over' : 'flat'} role="grid" aria-label={t('board-othello')} aria-describedby={id}>
  {#each ROWS as row, rank (rank)}
    <div role="row">
      {#each row as square (square)}
        {const disc = $derived(discAt(position.board, square))}
        {const legal = $derived(position.legal.includes(square))}
        {const worth = $derived(position.worth?.(square))}
        {const place = $derived(places?.[square])}
        <div
          role="gridcell"
          style:left={percent(place?.x)}
          style:top={percent(place?.y)}
          style:width={percent(place && place.size * 0.84)}
        >
          <button
            type="button"
            bind:this={buttons[square]}
            tabindex={square === cursor ? 0 : -1}
            aria-label={label(square)}
            data-square={nameOf(square)}
            data-disc={disc}
            data-legal={legal || undefined}
            onclick={() => onpick(square)}
            onfocus={() => focus(square)}
            onblur={() => focus()}
            {onkeydown}
          >
            {#if worth}
              <span class={['worth figures', { best: worth.best, taken: square === position.taken }]}>
                {worth.text}
              </span>
            {:else if !places && disc !== '-'}
              <FlatDisc
                {disc}
                last={square === position.last}
                delay={delayOf(square, position.last ?? square)}
              />
            {:else if !places && legal}
              <span class={['dot', { white: position.mover === 'O' }]}></span>
            {/if}
          </button>
        </div>
      {/each}
    </div>
  {/each}
</div>
<p {id} hidden>{t('board-othello-keys')}</p>

<style>
  button {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
    cursor: default;
  }
  button[data-legal] {
    cursor: pointer;
  }
  .over {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .over [role='gridcell'] {
    position: absolute;
    aspect-ratio: 1;
    translate: -50% -50%;
  }
  /* The scene draws this cursor. */
  .over button {
    outline: none;
  }
  .flat {
    display: grid;
    grid-template-rows: repeat(8, minmax(0, 1fr));
    gap: 1px;
    aspect-ratio: 1;
    background: #0e3b27;
    box-shadow: 0 0 0 1.5px var(--brass);
  }
  .flat [role='row'] {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 1px;
  }
  .flat button {
    background: #25774f;
    outline-color: var(--brass-light);
    outline-offset: -3px;
  }
  .dot {
    width: 26%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: rgb(246 239 217 / 0.62);
    forced-color-adjust: none;
  }

  @media (hover: hover) {
    button:hover .dot {
      width: 82%;
      background: rgb(0 0 0 / 0.45);
    }
    button:hover .dot.white {
      background: rgb(255 255 255 / 0.5);
    }
  }

  .worth {
    position: absolute;
    display: grid;
    place-items: center;
    min-width: 6.6cqw;
    height: max(1.125rem, 4.6cqw);
    padding-inline: 2px;
    border-radius: 1.2cqw;
    background: #14513a;
    color: var(--on-baize);
    font-size: max(0.6875rem, 2.9cqw);
    font-weight: 600;
    line-height: 1;
    letter-spacing: -0.03em;
  }
  .best {
    background: var(--brass-light);
    color: var(--walnut-dark);
    font-weight: 800;
    scale: 1.15;
  }
  .taken {
    outline: 2px dashed var(--ivory);
    outline-offset: 1px;
  }
</style>
