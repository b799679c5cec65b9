/** An animation that never reports its end holds the next frame back no longer than this. */
const LONGEST_ANIMATION_MS = 8000;
/** With more frames than this waiting, they are shown without pauses. */
const LONGEST_BACKLOG = 100;

/** Shows frames in order, each once the board has stopped moving and the frame's pause is over. */
export class Pacer {
  #waiting: { show: () => void; pause: number }[] = [];
  #busy = false;
  #stillSince = 0;
  #timer?: ReturnType<typeof setTimeout>;

  /** `pause` is how long the frame before must have been at rest. */
  push(show: () => void, pause: number): void {
    this.#waiting.push({ show, pause });
    if (this.#waiting.length > LONGEST_BACKLOG) this.flush();
    else if (this.#waiting.length === 1) this.#schedule();
  }

  /** Shows everything that waits, now. */
  flush(): void {
    while (this.#waiting.length > 0) this.#next();
  }

  setBusy(busy: boolean): void {
    if (busy === this.#busy) return;
    this.#busy = busy;
    this.#stillSince = Date.now();
    this.#schedule();
  }

  stop(): void {
    this.#waiting = [];
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const [first] = this.#waiting;
    if (!first) return;
    const due = this.#stillSince + (this.#busy ? LONGEST_ANIMATION_MS : first.pause);
    this.#timer = setTimeout(() => this.#next(), due - Date.now());
  }

  #next(): void {
    const first = this.#waiting.shift();
    this.#stillSince = Date.now();
    first?.show();
    this.#schedule();
  }
}
