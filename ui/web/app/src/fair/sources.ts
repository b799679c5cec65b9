/** What each draw is made from. A check that took the odds from the server would prove nothing. */
import type { GameKind } from '../generated/any';
import type { RuleValue } from '../generated/game';
import type { Odds } from './procedure';

/**
 * Follows one deal. It is told each outcome and the action just before it, and gives the odds of that
 * draw, or nothing where only the game's rules could tell them.
 */
export type Source = (outcome: string, action: string | undefined) => Odds | undefined;

const DECK = [...'A23456789TJQK'].flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
const DIE: Odds = [...'123456'].map((face) => [face, 1]);

function shoe(rules: Record<string, RuleValue>): Source {
  const copies = new Map(DECK.map((card) => [card, Number(rules.decks)]));
  const percent = Number(rules.destiny_percent);
  let left = DECK.length * Number(rules.decks);
  let previous = '';
  return (outcome, action) => {
    const isDestined = previous === 'shine' && action === 'yes';
    previous = outcome;
    if (!copies.has(outcome))
      return [
        ['shine', percent],
        ['no-shine', 100 - percent],
      ];
    const odds = [...copies];
    copies.set(outcome, (copies.get(outcome) ?? 0) - 1);
    const isRefilled = left-- <= 0;
    return isDestined || isRefilled ? undefined : odds;
  };
}

export const SOURCES: Partial<Record<GameKind, (rules: Record<string, RuleValue>) => Source>> = {
  blackjack: shoe,
  yahtzee: () => () => DIE,
};
