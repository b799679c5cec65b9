import type { GameKind } from '../generated/any';
import type { Player } from '../generated/protocol';
import { t } from '../lib/text.svelte';
import { playerName } from '../lib/wording';

/** The name that the server gives to a player who has none. */
const NAMELESS = '?';

/** Players as a board takes them. A game file may name nobody, and then the seat is the name. */
export const named = (game: GameKind, players: readonly Player[], you?: number): { name: string }[] =>
  players.map((player, seat) => {
    if (seat === you) return { name: t('board-you') };
    return { name: playerName(player) === NAMELESS ? seatLabel(game, seat) : playerName(player) };
  });

export const seatLabel = (game: GameKind, seat: number): string =>
  game === 'othello'
    ? t(seat === 0 ? 'othello-black' : 'othello-white')
    : t('seat-name', { number: seat + 1 });
