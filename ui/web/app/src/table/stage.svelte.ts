import type { AnyEvent, AnyView } from '../generated/any';
import type { GameResult, News, Update } from '../generated/protocol';
import { Pacer } from './pacer';

const LOG_LENGTH = 400;

export interface LogEntry {
  id: number;
  event: News;
  /** False for what happened before the page was opened, which is not read aloud. */
  fresh: boolean;
}

/** How an update comes on: as old news, at once, or in its turn after a pause in milliseconds. */
export type Entrance = 'history' | 'now' | number;

/** What is on show. It may be a few moves behind the server, so that each can be seen. */
export class Stage {
  update = $state.raw<Update>();
  view = $state.raw<AnyView>();
  /** What led to `view`, for the board to animate. */
  events = $state.raw<AnyEvent[]>([]);
  log = $state.raw<LogEntry[]>([]);
  /** The last update whose pieces have come to rest. Words and the result wait for that, to spoil nothing. */
  told = $state.raw<Update>();

  #logged = 0;
  readonly #pacer = new Pacer();

  get result(): GameResult | undefined {
    return this.told?.result;
  }

  present(update: Update, entrance: Entrance): void {
    this.#pacer.push(() => this.#show(update, entrance), typeof entrance === 'number' ? entrance : 0);
    if (typeof entrance !== 'number') this.#pacer.flush();
    this.#pacer.push(() => this.#tell(update, entrance), 0);
  }

  setBusy(busy: boolean): void {
    this.#pacer.setBusy(busy);
  }

  /** Makes room for a story that is told again from its start. */
  forget(): void {
    this.#pacer.flush();
    this.log = [];
  }

  stop(): void {
    this.#pacer.stop();
  }

  #show(update: Update, entrance: Entrance): void {
    const events = update.events.filter((event) => event.game !== 'table');
    // News of the table alone must not restart the board, which may be in the middle of an animation.
    if (events.length > 0 || JSON.stringify(update.view) !== JSON.stringify(this.view)) {
      this.view = update.view;
      this.events = entrance === 'history' ? [] : events;
    }
    this.update = update;
  }

  #tell(update: Update, entrance: Entrance): void {
    const fresh = entrance !== 'history' || this.log.length > 0;
    const entries = update.events.map((event) => ({ id: this.#logged++, event, fresh }));
    this.log = [...this.log, ...entries].slice(-LOG_LENGTH);
    this.told = update;
  }
}
