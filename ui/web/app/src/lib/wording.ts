/** Turns what the server sends into sentences, by the same conventions as the terminal. */
import type { GameKind } from '../generated/any';
import type { Phrase } from '../generated/coach';
import type { RuleValue } from '../generated/game';
import type { Clock, News, Player } from '../generated/protocol';
import { hasMessage, language, t, type Args } from './text.svelte';

export interface Refusal {
  code: string;
  args?: Record<string, string>;
  /** The server's English, for a code that the catalogue lacks. */
  message?: string;
}

/** Who is at a table. `you` is the seat that sentences address. */
export interface Cast {
  names: readonly string[];
  you?: number;
}

const SUITS: Record<string, string> = { S: '♠', H: '♥', D: '♦', C: '♣' };

export const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');

export function wordRefusal({ code, args = {}, message }: Refusal): string {
  const id = `error-${code}`;
  return hasMessage(id) ? t(id, mapValues(args, countable)) : (message ?? code);
}

/** An event as a sentence, or nothing if it only drives an animation. */
export function wordEvent(event: News, cast: Cast): string | undefined {
  const id = `${event.game}-event-${event.type}`;
  if (!hasMessage(id)) return undefined;
  const args = mapValues<unknown>(event, (value, name) => field(event.game, name, value));
  if ('seat' in event) {
    args.name = seatName(cast, event.seat);
    args.you = yesOrNo(event.seat === cast.you);
  }
  return t(id, args).trim() || undefined;
}

export const seatName = (cast: Cast, seat: number): string =>
  cast.names[seat] || t('seat-name', { number: seat + 1 });

export const playerName = (player: Pick<Player, 'name'> & { bot?: number | null }): string =>
  player.bot ? t('web-bot-name', { level: player.bot }) : player.name;

export const presetName = (game: GameKind, preset: string | null | undefined): string =>
  preset ? t(`${game}-preset-${preset}`) : t('web-house-rules');

export function ruleValueName(game: GameKind, key: string, value: RuleValue): string {
  if (typeof value === 'boolean') return t(value ? 'web-yes' : 'web-no');
  const id = `${game}-rule-${key}-${String(value).replaceAll(':', '-')}`;
  return hasMessage(id) ? t(id) : String(value);
}

export const howToPlay = (game: GameKind, rules: Record<string, RuleValue>): string =>
  t(
    `${game}-how-to-play`,
    mapValues(rules, (value) => (typeof value === 'boolean' ? yesOrNo(value) : value)),
  );

export const clockName = ({ seconds, increment }: Clock): string =>
  t('web-clock-name', { minutes: Math.round(seconds / 6) / 10, increment });

function field(game: string, name: string, value: unknown): string | number {
  if (value === null) return 'none';
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return yesOrNo(value);
  if (Array.isArray(value)) return value.map((item) => field(game, name, item)).join(' ');
  const text = String(value);
  if (name === 'card' || name === 'cards') return cardFace(text);
  return name === 'box' ? t(`${game}-box-${text}`) : text;
}

function cardFace(card: string): string {
  const [rank = '', suit = ''] = card;
  return `${SUITS[suit] ?? suit}${rank === 'T' ? '10' : rank}`;
}

/** Small whole numbers choose plurals. Longer ones stay text, so that a year or a port gets no comma. */
export const countable = (text: string): string | number =>
  /^(0|[1-9]\d{0,2})$/.test(text) ? Number(text) : text;

export function mapValues<T>(
  values: Record<string, T>,
  convert: (value: T, name: string) => string | number,
): Args {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, convert(value, name)]));
}

/** One of the coach's sentences. */
export const wordPhrase = ({ id, args }: Phrase): string =>
  t(
    id,
    mapValues(args, (value) => (typeof value === 'string' ? countable(value) : wordPhrase(value))),
  );

/** Several of them as one paragraph. Japanese and Chinese put no space between sentences. */
export const wordPhrases = (phrases: readonly Phrase[]): string =>
  phrases.map(wordPhrase).join(language() === 'en' ? ' ' : '');

/** A day and a time, from milliseconds since 1970. The year is left out while it is this one. */
export function wordDate(millis: number, { time = true } = {}): string {
  const date = new Date(millis);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const clock = time ? ({ hour: 'numeric', minute: '2-digit' } as const) : {};
  return date.toLocaleString(language(), { year, month: 'short', day: 'numeric', ...clock });
}
