import type { BlackjackEvent, BlackjackView } from '../generated/blackjack';
import type { Advice } from '../generated/game';
import type { OthelloEvent, OthelloView } from '../generated/othello';
import type { YahtzeeEvent, YahtzeeView } from '../generated/yahtzee';

export interface Views {
  othello: OthelloView;
  blackjack: BlackjackView;
  yahtzee: YahtzeeView;
}

export interface Events {
  othello: OthelloEvent;
  blackjack: BlackjackEvent;
  yahtzee: YahtzeeEvent;
}

export type Game = keyof Views;

/** What every board is handed. A board holds no rule: it shows a view, and offers the legal actions. */
export interface BoardProps<G extends Game = Game> {
  view: Views[G];
  /** What led from the previous view to this one. Without any, the view simply appears. */
  events?: readonly Events[G][];
  /** What `seat` may do now. */
  legal?: readonly string[];
  /** By seat. */
  players?: readonly { name: string }[];
  /** The seats that are played on this device; none for a spectator. */
  seats?: readonly number[];
  /** The seat that `legal` is for; otherwise the first of `seats`. */
  seat?: number | undefined;
  /** The value of each option, from a hint or a review. */
  advice?: Advice<string> | undefined;
  /** In a review, the option that was taken. */
  taken?: string | undefined;
  /** Gets a legal action; also any allowed `bet`, and `reroll 0 2` for the keep that it amounts to. */
  onaction?: (action: string) => void;
  /** Told `true` while pieces move and the view has yet to be shown in full, and then `false`. */
  onbusy?: (busy: boolean) => void;
}
