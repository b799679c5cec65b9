import type { AnyEvent, AnyView, GameKind } from '../generated/any';
import type { Advice } from '../generated/game';

export type Game = GameKind;

/** The members of a union that are of one game, without the field that says so. */
type OfGame<Any, G> = Any extends { game: G } ? Omit<Any, 'game'> : never;

export type Views = { [G in Game]: OfGame<AnyView, G> };
export type Events = { [G in Game]: OfGame<AnyEvent, G> };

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
