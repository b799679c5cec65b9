import type { OthelloView } from '../../generated/othello';

export interface Turn {
  seat: number;
  /** Null for a pass. */
  square: string | null;
  /** Whether it belongs to a set opening. */
  forced: boolean;
}

/** A view's move list, with whose turn each was. */
export function turnsOf({ moves, opener, forced }: OthelloView): Turn[] {
  return moves.map((square, index) => ({ seat: (opener + index) % 2, square, forced: index < forced }));
}
