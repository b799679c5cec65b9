<script lang="ts">
  import { t } from '../../lib/text.svelte';
  import type { BoardProps } from '../types';
  import { nameAt } from '../words';
  import { worthOf } from '../worth';
  import { type Disc, nameOf, squareOf } from './squares';
  import type { Position } from './surface';
  import Surface from './Surface.svelte';
  import { turnsOf } from './turns';

  let {
    view,
    legal = [],
    players,
    seats = [],
    advice,
    taken,
    onaction,
    onbusy,
  }: BoardProps<'othello'> = $props();

  const discOf = (seat: number | null | undefined): Disc => (seat == null ? '-' : seat === 0 ? 'X' : 'O');

  const position: Position = $derived({
    board: view.board,
    mover: discOf(view.mover),
    legal: legal.flatMap((action) => squareOf(action) ?? []),
    last: squareOf(view.last),
    taken: squareOf(taken),
    worth: (square) => worthOf(advice, nameOf(square)),
  });

  // A quick reply follows a pass at once, so the notice looks one turn further back for one's own.
  const pass = $derived.by(() => {
    const [latest, before] = turnsOf(view).reverse();
    if (latest?.square === null) return { seat: latest.seat, turn: view.moves.length };
    const missed = before?.square === null && seats.includes(before.seat);
    return missed ? { seat: before.seat, turn: view.moves.length - 1 } : undefined;
  });

  function pick(square: number) {
    if (position.legal.includes(square)) onaction?.(nameOf(square));
  }
</script>

<Surface
  {position}
  onpick={pick}
  own={seats.length === 1 && onaction ? discOf(seats[0]) : undefined}
  {onbusy}
>
  {#if pass && view.mover !== null && !advice}
    {#key pass.turn}
      <p class="pass" data-pass>
        {t('othello-event-passed', {
          name: nameAt(players, pass.seat),
          you: seats.length === 1 && seats[0] === pass.seat ? 'yes' : 'no',
        })}
      </p>
    {/key}
  {/if}
</Surface>

<style>
  /* It lies on the far edge of the frame, and hides no square. */
  .pass {
    position: absolute;
    inset: -0.5rem 0 auto;
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
    padding: 2px var(--space-4);
    border-radius: var(--radius-full);
    background: var(--brass-light);
    color: var(--walnut-dark);
    font-size: var(--text-sm);
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
    box-shadow: var(--shadow-2);
    pointer-events: none;
    animation: arrive 500ms var(--ease);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 1.4;
    }
  }
</style>
