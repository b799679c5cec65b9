import type { BoardInfo, EventSummary, EventView } from '../generated/event';
import { number, t } from '../lib/text.svelte';
import { clockName, presetName, wordDate } from '../lib/wording';

export function titleOf({ title, game, format, day }: EventSummary): string {
  if (day) return t('web-daily', { game: t(`game-${game}`) });
  return title || t('club-untitled', { game: t(`game-${game}`), format: t(`club-format-${format}`) });
}

export const termsOf = (view: EventView): string =>
  [
    view.day ?? (view.title && `${t(`game-${view.game}`)} · ${t(`club-format-${view.format}`)}`),
    presetName(view.game, view.preset),
    view.planned_rounds &&
      t(view.format === 'duplicate' ? 'web-rounds-count' : 'club-rounds-count', {
        rounds: view.planned_rounds,
      }),
    view.clock && clockName(view.clock),
    view.days && t('web-days-a-move', { days: view.days }),
    t(view.rated ? 'web-rated' : 'web-casual'),
  ]
    .filter(Boolean)
    .join('\u00a0· ');

export function stageOf(view: EventView): string {
  if (view.status === 'closed') return t('club-closed');
  if (view.status === 'waiting')
    return view.starts_at > Date.now()
      ? t('club-starts', { time: wordDate(view.starts_at) })
      : t('web-event-takes-entries');
  if (view.format !== 'duplicate') return t('event-round', { round: view.rounds.length });
  return view.closes_at ? t('club-closes', { time: wordDate(view.closes_at) }) : t('web-event-on-now');
}

/** "4½". */
export const halves = (points: number): string =>
  points % 1 === 0 ? number(points) : `${Math.floor(points) || ''}½`;

export const nameOf = (view: EventView, entrant: number | undefined): string =>
  view.people[entrant ?? -1]?.name ?? '';

export const awaitsResult = ({ entrants, result }: BoardInfo): boolean => entrants.length === 2 && !result;

export function outcomeOf({ entrants, result, table }: BoardInfo): string {
  if (entrants.length === 1) return t('event-bye');
  if (result) return result.scores.join('–');
  return t(table ? 'event-online' : 'event-real-board');
}

/** Black and White, or first and second. */
export const sideName = (view: EventView, seat: number): string =>
  view.game === 'othello'
    ? t(seat === 0 ? 'othello-black' : 'othello-white')
    : t(seat === 0 ? 'club-goes-first' : 'club-goes-second');
