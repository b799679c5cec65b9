import { type Disc, discAt, SQUARES, stepsBetween } from './squares';

export const DROP_MS = 170;
export const FLIP_MS = 360;
export const STEP_MS = 65;
/** A board that is further behind than this skips ahead. */
const MOST_BEHIND_MS = 1100;

/** A disc at one instant: `disc` is up once it has gone back by `turn` half turns. */
export interface Pose {
  disc: Disc;
  turn: number;
  lift: number;
  origin: number;
}

interface Change {
  from: Disc;
  to: Disc;
  start: number;
  origin: number;
}

const lengthOf = ({ from }: Change) => (from === '-' ? DROP_MS : FLIP_MS);

/** When a square starts to change, after the move at `origin` begins. */
export function delayOf(square: number, origin: number): number {
  return square === origin ? 0 : DROP_MS * 0.6 + (stepsBetween(square, origin) - 1) * STEP_MS;
}

/** The square of the one move that leads from `before` to `after`, if one does. */
export function moveBetween(before: string, after: string): number | undefined {
  const differing = SQUARES.filter(
    (square) => (discAt(before, square) === '-') !== (discAt(after, square) === '-'),
  );
  const [square] = differing;
  return differing.length === 1 && square !== undefined && discAt(before, square) === '-'
    ? square
    : undefined;
}

/** Times the change from each board to the next. A quick reply waits for the flips before it. */
export class Wave {
  #board = '';
  #changes: Change[][] = SQUARES.map(() => []);
  #end = 0;

  /** When the last disc comes to rest. */
  get end() {
    return this.#end;
  }

  /** Returns when this board's move starts, or `undefined` where the board simply appears. */
  show(board: string, now: number, animate: boolean): number | undefined {
    const before = this.#board;
    if (board === before) return undefined;
    this.#board = board;
    const origin = animate && before ? moveBetween(before, board) : undefined;
    if (origin === undefined || this.#end <= now || this.#end - now > MOST_BEHIND_MS) {
      this.#changes = SQUARES.map(() => []);
      this.#end = now;
    }
    if (origin === undefined) return undefined;

    const begin = this.#end;
    for (const square of SQUARES) {
      const [from, to] = [discAt(before, square), discAt(board, square)];
      if (from === to) continue;
      const change = { from, to, origin, start: begin + delayOf(square, origin) };
      this.#changes[square]?.push(change);
      this.#end = Math.max(this.#end, change.start + lengthOf(change));
    }
    return begin;
  }

  pose(square: number, now: number): Pose | undefined {
    const resting = (disc: Disc) => (disc === '-' ? undefined : { disc, turn: 0, lift: 0, origin: square });
    const change = this.#changes[square]?.find((each) => now < each.start + lengthOf(each));
    if (!change) return resting(discAt(this.#board, square));
    if (now < change.start) return resting(change.from);

    const done = (now - change.start) / lengthOf(change);
    if (change.from === '-')
      return { disc: change.to, turn: 0, lift: 0.9 * (1 - done * done), origin: square };
    const turn = done * done * (3 - 2 * done);
    return { disc: change.from, turn, lift: 0.62 * Math.sin(Math.PI * done), origin: change.origin };
  }
}
