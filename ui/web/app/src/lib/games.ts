import type { GameKind } from '../generated/any';

/** Every game, in the order in which pages list them. */
export const GAMES = ['othello', 'blackjack', 'yahtzee'] as const satisfies readonly GameKind[];

export const isGame = (name: unknown): name is GameKind => GAMES.some((game) => game === name);
