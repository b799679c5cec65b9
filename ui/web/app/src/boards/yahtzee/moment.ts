import type { YahtzeeEvent, YahtzeeView } from '../../generated/yahtzee';
import type { Beat } from '../playback.svelte';
import { POSITIONS, TUMBLE_MS } from './dice';

/** The table at one moment. */
export interface Moment {
  view: YahtzeeView;
  /** By position, how often the die has been seen to tumble. */
  throws: number[];
  /** By seat, the box that was filled last. */
  written: Record<number, string>;
}

const SCORE_MS = 600;
const KEEP_MS = 450;
/** Even without motion one's own move takes this long, so that a double click makes only one. */
const STILL_MS = 500;

export function momentOf(view: YahtzeeView, before?: Moment): Moment {
  return { throws: POSITIONS.map(() => 0), written: {}, ...before, view };
}

/** The way from one moment to a view. What someone who is not among `seats` keeps is shown first. */
export function beatsOf(
  before: Moment,
  events: readonly YahtzeeEvent[],
  view: YahtzeeView,
  seats: readonly number[],
  motion: boolean,
): Beat<Moment>[] {
  const beats: Beat<Moment>[] = [];
  let frame = before;
  const change = (seen: Partial<YahtzeeView>, rest?: Partial<Moment>) =>
    (frame = {
      ...frame,
      ...rest,
      view: { ...frame.view, offers: [], joker: null, yahtzee_bonus: 0, ...seen },
    });

  for (const event of events) {
    if (event.type === 'scored') {
      change({ cards: view.cards }, { written: { ...frame.written, [event.seat]: event.box } });
      beats.push({
        frame,
        hold: motion ? SCORE_MS : seats.includes(event.seat) ? STILL_MS : 0,
        sound: 'score',
      });
    } else if (event.type === 'turn') {
      change({ turn: event.seat, round: event.round });
    } else if (event.type === 'rolled') {
      const rolled = view.rolled.map((_, at) => event.positions.includes(at)) as YahtzeeView['rolled'];
      if (motion && rolled.includes(false) && !seats.includes(event.seat)) {
        beats.push({ frame: change({ rolled }), hold: KEEP_MS, sound: 'hold' });
      }
      const throws = frame.throws.map((count, at) => count + Number(motion && rolled[at]));
      change({ rolled, dice: event.dice, rolls_left: event.rolls_left }, { throws });
      const isReroll = events[0]?.type === 'kept' && seats.includes(event.seat);
      beats.push({ frame, hold: motion ? TUMBLE_MS : isReroll ? STILL_MS : 0, sound: 'dice' });
    }
  }
  return beats;
}
