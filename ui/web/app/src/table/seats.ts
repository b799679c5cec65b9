import type { GameResult, TableInfo, Update } from '../generated/protocol';
import { language, t } from '../lib/text.svelte';
import { playerName, seatName, type Cast } from '../lib/wording';

/** Only someone who plays a single seat is "you": at one device, everyone goes by name. */
export function castOf(info: TableInfo): Cast {
  const bots = info.seats.filter(({ player }) => player?.bot);
  const names = info.seats.map((seat) => {
    if (!seat.player?.bot || !hasSeveralBots(info)) return seat.player ? playerName(seat.player) : '';
    return t('web-bot-lettered', { letter: (10 + (bots.indexOf(seat) % 26)).toString(36).toUpperCase() });
  });
  return { names, you: info.yours.length === 1 ? info.yours[0] : undefined };
}

/** Then their levels cannot tell them apart, and they go by letters. */
export const hasSeveralBots = (info: TableInfo): boolean =>
  info.seats.filter(({ player }) => player?.bot).length > 1;

/** Whether the link may give a newcomer a seat. */
export const hasFreeSeat = (info: TableInfo): boolean =>
  info.status === 'filling' || (info.status === 'playing' && info.rounds !== null);

export const listNames = (cast: Cast, seats: readonly number[]): string =>
  new Intl.ListFormat(language()).format(seats.map((seat) => seatName(cast, seat)));

/** Whose move it is, in a few words. */
export function turnLine(update: Update, cast: Cast): string {
  const asked = update.prompts[0]?.seat;
  if (update.result) return t('web-game-over');
  if (asked !== undefined) {
    return asked === cast.you ? t('web-your-turn') : t('web-named-turn', { name: seatName(cast, asked) });
  }
  if (update.on_turn.length === 0) return t('web-shuffling');
  return t('web-waiting-for', { names: listNames(cast, update.on_turn) });
}

export type Ending =
  'won' | 'lost' | 'drawn' | 'winners' | 'ahead' | 'behind' | 'even' | 'solo' | 'left' | 'over';

/** How a game ended for the viewer. In a game of rounds everyone plays the house, and not each other. */
export function endingOf(result: GameResult, info: TableInfo): Ending {
  const { you } = castOf(info);
  const score = you === undefined ? undefined : result.scores[you];
  if (info.rounds !== null) {
    if (score === undefined) return 'over';
    return score > 0 ? 'ahead' : score < 0 ? 'behind' : 'even';
  }
  if (info.seats.length === 1) return 'solo';
  if (info.status !== 'over') return 'left';
  if (result.winners.length === 0) return 'over';
  if (result.winners.length === info.seats.length) return 'drawn';
  if (you === undefined) return 'winners';
  if (result.winners.includes(you)) return 'won';
  return info.seats.length === 2 ? 'lost' : 'winners';
}
