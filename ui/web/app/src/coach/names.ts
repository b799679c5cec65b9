import type { GameKind } from '../generated/any';
import type { Player } from '../generated/protocol';
import { t } from '../lib/text.svelte';
import { playerName } from '../lib/wording';

/** Players as a board takes them. A game file may name nobody, and then the seat is the name. */
export const named = (game: GameKind, players: readonly Player[]): { name: string }[] =>
  players.map((player, seat) => ({ name: playerName(player) || seatLabel(game, seat) }));

export const seatLabel = (game: GameKind, seat: number): string =>
  game === 'othello'
    ? t(seat === 0 ? 'othello-black' : 'othello-white')
    : t('seat-name', { number: seat + 1 });
