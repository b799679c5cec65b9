import type { GameKind } from '../generated/any';
import { GAMES } from '../generated/lists';

export { GAMES };

export const isGame = (name: unknown): name is GameKind => GAMES.some((game) => game === name);
