import type { GameKind } from '../generated/any';
import type { TablePlan } from '../generated/protocol';
import { botLevel } from '../lib/preferences';

/** The game that one click starts: the default rules, the visitor first, and one bot. */
export const againstComputer = (game: GameKind): TablePlan => ({
  game,
  rules: {},
  seats: [{ type: 'mine' }, { type: 'bot', level: botLevel.value }],
  hints: true,
});
