/** Turns what the server sends into sentences. */
import type { GameKind } from '../generated/any';
import type { Phrase, PhraseArgument } from '../generated/coach';
import type { RefusalKind, RuleValue } from '../generated/game';
import type { Clock, Player } from '../generated/protocol';
import { GAMES } from './games';
import { hasMessage, language, t, type Args } from './text.svelte';

export interface Refusal {
  code: string;
  /** None if the server did not answer. */
  kind?: RefusalKind;
  args?: Record<string, string>;
  /** The server's English, for a code that the catalogue lacks. */
  message?: string;
}

/** Who is at a table. `you` is the seat that sentences address. */
export interface Cast {
  names: readonly string[];
  you?: number;
}

export const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');

/** A terminal names a rule by its key, which a page never shows. Some refusals have other words here for that. */
export function wordRefusal({ code, args = {}, message }: Refusal): string {
  const id = [`web-error-${code}`, `error-${code}`].find(hasMessage);
  const argument = (text: string, name: string): string | number =>
    name === 'key' ? ruleName(text) : countable(text);
  return id ? t(id, { ...mapValues(args, argument), ...wordCause(args) }) : (message ?? code);
}

/** The refusal behind another comes as `cause_code`, with its own facts named `cause.…`. */
function wordCause({ cause_code: code, cause: message, ...facts }: Record<string, string>): Args {
  if (!code) return {};
  const own = Object.entries(facts).filter(([name]) => name.startsWith('cause.'));
  const args = Object.fromEntries(own.map(([name, value]) => [name.slice('cause.'.length), value]));
  return { cause: wordRefusal({ code, args, message }) };
}

function ruleName(key: string): string {
  const id = GAMES.map((game) => `${game}-rule-${key}`).find(hasMessage);
  return id ? t(id) : key;
}

export const seatName = (cast: Cast, seat: number): string =>
  cast.names[seat] || t('seat-name', { number: seat + 1 });

export const playerName = (player: Pick<Player, 'name'> & { bot?: number | null }): string =>
  player.bot ? t('bot-name', { level: player.bot }) : player.name;

export const presetName = (game: GameKind, preset: string | null | undefined): string =>
  preset ? t(`${game}-preset-${preset}`) : t('web-house-rules');

export function ruleValueName(game: GameKind, key: string, value: RuleValue): string {
  if (typeof value === 'boolean') return t(value ? 'web-yes' : 'web-no');
  const id = `${game}-rule-${key}-${String(value).replaceAll(':', '-')}`;
  return hasMessage(id) ? t(id) : String(value);
}

export const clockName = ({ seconds, increment }: Clock): string =>
  t('web-clock-name', { minutes: Math.round(seconds / 6) / 10, increment });

/** Small whole numbers choose plurals. Longer ones stay text, so that a year or a port gets no comma. */
export const countable = (text: string): string | number =>
  /^(0|[1-9]\d{0,2})$/.test(text) ? Number(text) : text;

export function mapValues<T>(
  values: Record<string, T>,
  convert: (value: T, name: string) => string | number,
): Args {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, convert(value, name)]));
}

export const wordPhrase = ({ id, args }: Phrase): string => t(id, mapValues(args, argument));

function argument(value: PhraseArgument): string | number {
  if (typeof value === 'object') return wordPhrase(value);
  return typeof value === 'string' ? countable(value) : value;
}

/** What a seat is called. */
export const wordLabel = (label: PhraseArgument): string =>
  typeof label === 'object' ? wordPhrase(label) : String(label);

/** An event's sentence, or nothing if it only drives an animation. */
export const wordNews = (phrase: Phrase | undefined): string | undefined =>
  (phrase && hasMessage(phrase.id) && wordPhrase(phrase).trim()) || undefined;

/** Several of them as one paragraph. Japanese and Chinese put no space between sentences. */
export const wordPhrases = (phrases: readonly Phrase[]): string =>
  phrases.map(wordPhrase).join(language() === 'en' ? ' ' : '');

/** Names in a row. Japanese and Chinese have a comma of their own for that. */
export const wordList = (names: readonly string[]): string => names.join(language() === 'en' ? ', ' : '、');

/** A day and a time, from milliseconds since 1970. The year is left out while it is this one. */
export function wordDate(millis: number, { time = true } = {}): string {
  const date = new Date(millis);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const clock = time ? ({ hour: 'numeric', minute: '2-digit' } as const) : {};
  return date.toLocaleString(language(), { year, month: 'short', day: 'numeric', ...clock });
}

const TIME_UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** A length of time in the largest unit that it fills. */
export function wordDuration(millis: number): string {
  const [unit, size] = TIME_UNITS.find(([, size]) => millis >= size) ?? ['second', 1000];
  return Math.floor(millis / size).toLocaleString(language(), { style: 'unit', unit });
}

/** What is left for a slow move. Each is rounded to the nearest, so that three days are not two at once. */
export function wordTimeLeft(millis: number): string {
  const [, size] = TIME_UNITS.find(([, size]) => millis >= 2 * size) ?? ['second', 1];
  return millis > 0
    ? t('web-time-left', { time: wordDuration(Math.round(millis / size) * size) })
    : t('web-overdue');
}
