<script lang="ts">
  import { reducedMotion } from '../../lib/motion';
  import { play } from '../../lib/sound';
  import { t } from '../../lib/text.svelte';
  import Felt from '../Felt.svelte';
  import { follow } from '../follow.svelte';
  import { keepFocus, shortcuts } from '../keyboard';
  import Play from '../Play.svelte';
  import type { BoardProps } from '../types';
  import { nameAt } from '../words';
  import { heldFor, keepOf, POSITIONS } from './dice';
  import Keeps from './Keeps.svelte';
  import { beatsOf, type Moment, momentOf } from './moment';
  import ScoreSheet from './ScoreSheet.svelte';
  import Tray from './Tray.svelte';

  let {
    view,
    events,
    legal = [],
    players,
    seats = [],
    advice,
    taken,
    onaction,
    onbusy,
  }: BoardProps<'yahtzee'> = $props();

  const playback = follow<'yahtzee', Moment>(() => ({ view, events, onbusy }), {
    rest: momentOf,
    beats: (before, events, view) => beatsOf(before, events, view, seats, !reducedMotion()),
  });

  const shown = $derived(playback.frame.view);
  const ready = $derived(!playback.busy && legal.length > 0);
  const mayRoll = $derived(ready && legal.some((action) => action.startsWith('keep')));
  const hint = $derived(playback.busy ? undefined : advice);

  // Dice that were kept stay held. Taps change that until the next roll, whatever else is updated meanwhile.
  const roll = $derived(
    JSON.stringify([shown.round, shown.turn, shown.rolls_left, shown.dice, shown.rolled, taken]),
  );
  let tapped = $state.raw<{ roll: string; held: boolean[] }>();
  const held = $derived.by(() => {
    if (tapped?.roll === roll) return tapped.held;
    return taken?.startsWith('keep') ? heldFor(shown.dice, taken) : shown.rolled.map((rolled) => !rolled);
  });
  const loose = $derived(POSITIONS.filter((at) => !held[at]));

  function hold(next: boolean[]) {
    if (!mayRoll) return;
    tapped = { roll, held: next };
    play('hold');
  }

  const prompt = $derived.by(() => {
    if (shown.turn === null) return '';
    if (!onaction || !seats.includes(shown.turn)) return nameAt(players, shown.turn);
    return t(shown.rolls_left > 0 && loose.length > 0 ? 'board-tap-to-hold' : 'board-choose-box');
  });
</script>

<div class="yahtzee" aria-busy={playback.busy} {@attach keepFocus} {@attach shortcuts}>
  {#if shown.turn !== null}
    <div class="table">
      <Felt>
        <div class="stack">
          <Tray
            dice={shown.dice}
            {held}
            throws={playback.frame.throws}
            ready={mayRoll}
            ontoggle={(at) => hold(held.with(at, !held[at]))}
          />
          <div class="under">
            <p class="small">
              <span class="round figures">
                {t('board-round-of', { round: shown.round, rounds: shown.rounds })}
              </span>
              <bdi>{prompt}</bdi>
            </p>
            {#if onaction && seats.length > 0}
              <Play
                action="roll"
                key="R"
                main
                first
                ready={mayRoll && loose.length > 0}
                onplay={() => onaction(`reroll ${loose.join(' ')}`)}
              >
                {t('board-roll')}
                <small class="left">{t('board-rolls-left', { count: shown.rolls_left })}</small>
              </Play>
            {:else}
              <p class="small rolls">{t('board-rolls-left', { count: shown.rolls_left })}</p>
            {/if}
          </div>
          {#if hint && onaction}
            <Keeps
              advice={hint}
              chosen={keepOf(shown.dice, held)}
              onchoose={(keep) => hold(heldFor(shown.dice, keep))}
            />
          {/if}
        </div>
      </Felt>
    </div>
  {/if}
  <ScoreSheet view={shown} {players} advice={hint} written={playback.frame.written} {ready} {onaction} />
</div>

<style>
  .yahtzee {
    max-width: 60rem;
    margin-inline: auto;
  }
  .table {
    margin-bottom: var(--space-2);
  }
  .stack {
    --gap: var(--space-1);
    max-width: 31rem;
    margin-inline: auto;
  }
  .under {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
  }
  .under > :global(.play) {
    min-width: clamp(7rem, 24cqw, 11rem);
  }
  .under p {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .round,
  .left {
    display: block;
    font-size: var(--text-xs);
    font-weight: 500;
  }
</style>
