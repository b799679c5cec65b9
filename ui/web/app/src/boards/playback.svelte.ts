import { play, type Sound } from '../lib/sound';

/** One picture of a table, and the least time in milliseconds for which it stays. */
export interface Beat<Frame> {
  frame: Frame;
  hold: number;
  sound?: Sound | undefined;
}

/** Beats that would take longer than this are hurried, so that a board never lags far behind its game. */
const MOST_BEHIND_MS = 6000;

/** Shows frames one after another, however fast they arrive. */
export class Playback<Frame> {
  #frame: Frame;
  #busy = $state(false);
  #latest: Frame;
  #waiting: Beat<Frame>[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(first: Frame) {
    this.#frame = $state.raw(first);
    this.#latest = first;
  }

  get frame(): Frame {
    return this.#frame;
  }

  get busy(): boolean {
    return this.#busy;
  }

  /** The frame that will be left on show. */
  get latest(): Frame {
    return this.#latest;
  }

  /** Queues `beats`, and after them `rest`. */
  add(beats: Beat<Frame>[], rest: Frame): void {
    this.#latest = rest;
    // Timers crawl in a hidden tab, and nobody is looking.
    if (globalThis.document?.hidden) this.stop();
    else this.#waiting.push(...beats);
    this.#waiting.push({ frame: rest, hold: 0 });
    if (this.#timer === undefined) this.#advance();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = [];
  }

  #advance(): void {
    this.#timer = undefined;
    const behind = this.#waiting.reduce((sum, { hold }) => sum + hold, 0);
    for (let beat = this.#waiting.shift(); beat; beat = this.#waiting.shift()) {
      this.#frame = beat.frame;
      if (beat.sound) play(beat.sound);
      if (beat.hold === 0) continue;
      this.#timer = setTimeout(() => this.#advance(), beat.hold * Math.min(1, MOST_BEHIND_MS / behind));
      break;
    }
    this.#busy = this.#timer !== undefined;
  }
}
