/** The coach's routes. */
import type {
  Analysis,
  Drill,
  DrillAnswer,
  DrillResult,
  DrillSummary,
  DrillWish,
  Imported,
  Layout,
  Progress,
  Review,
  ReviewRequest,
  ReviewStatus,
  StrategyChart,
  Study,
  Upload,
  Verdict,
} from '../generated/coach';
import type {
  Counter,
  CountingResult,
  CountingTrial,
  CountReport,
  Lesson,
  LessonWish,
  RuleEffect,
} from '../generated/counting';
import { untrack } from 'svelte';
import { getJson, postJson, refusalOf } from '../net/api';
import { ensurePlayer } from '../net/identity.svelte';
import type { Rules } from '../setup/draft';

const POLL_MS = 500;

const BUSY = ['engines-busy', 'reviews-waiting', 'too-fast'];
const BUSY_TRIES = 8;

export const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Asks again for a few seconds while the server is busy. */
export async function patiently<T>(ask: () => Promise<T>, tries = BUSY_TRIES): Promise<T> {
  try {
    // Someone may come here before their first game, and their drills need an owner too.
    await untrack(ensurePlayer);
    return await ask();
  } catch (error) {
    if (tries === 1 || !BUSY.includes(refusalOf(error).code)) throw error;
    await pause(2 * POLL_MS);
    return patiently(ask, tries - 1);
  }
}

export const get = <T>(path: string, signal?: AbortSignal) => patiently(() => getJson<T>(path, signal));
export const post = <T>(path: string, body: unknown, signal?: AbortSignal) =>
  patiently(() => postJson<T>(path, body, signal));

export const reviewPath = (id: string) => `api/reviews/${encodeURIComponent(id)}`;

export const requestReview = (request: ReviewRequest) => post<ReviewStatus>('api/reviews', request);

type Watch = (status: ReviewStatus) => void;

export const awaitReview = (id: string, signal: AbortSignal, onstatus?: Watch) =>
  poll(() => get(reviewPath(id), signal), onstatus);
export const awaitDeepReview = (id: string, signal: AbortSignal, onstatus: Watch) =>
  poll(() => post(`${reviewPath(id)}/deepen`, null, signal), onstatus);

/** Asks until a review is done or has failed, telling `onstatus` of each answer on the way. */
async function poll(ask: () => Promise<ReviewStatus>, onstatus?: Watch): Promise<ReviewStatus> {
  for (;;) {
    const status = await ask();
    onstatus?.(status);
    if (status.state === 'done' || status.state === 'failed') return status;
    await pause(POLL_MS);
  }
}

export const study = (id: string, decision: number, signal: AbortSignal) =>
  get<Study>(`${reviewPath(id)}/decisions/${decision}`, signal);
export const tryAgain = (id: string, decision: number, action: string) =>
  post<Verdict>(`${reviewPath(id)}/decisions/${decision}`, { action });
export const importGames = (uploads: Upload[]) => post<Imported[]>('api/imports', uploads);
export const drillSummaries = (signal: AbortSignal) => get<DrillSummary[]>('api/drills', signal);
export const nextDrill = (wish: DrillWish, signal: AbortSignal) =>
  post<Drill>('api/drills/next', wish, signal);
export const answerDrill = (answer: DrillAnswer) => post<DrillResult>('api/drills/answer', answer);
export const progress = (signal: AbortSignal) => get<Progress[]>('api/progress', signal);
export const analyse = (layout: Layout, advise: boolean, signal?: AbortSignal) =>
  post<Analysis>('api/analysis', { layout, advise }, signal);
export const analyseRound = (layout: Layout, round: number, signal: AbortSignal) =>
  post<Analysis>('api/analysis', { layout, advise: true, round }, signal);
export const strategyChart = (rules: Rules, signal: AbortSignal) =>
  post<StrategyChart>('api/chart', rules, signal);
export const ruleEffects = (rules: Rules, signal: AbortSignal) =>
  post<RuleEffect[]>('api/rules/effects', rules, signal);
export const countReport = (counter: Counter, signal: AbortSignal) =>
  post<CountReport>('api/counting/indices', counter, signal);
export const tryCounting = (trial: CountingTrial, signal: AbortSignal) =>
  post<CountingResult>('api/counting/simulation', trial, signal);
export const countingLesson = (wish: LessonWish, signal: AbortSignal) =>
  post<Lesson>('api/counting/lesson', wish, signal);

export function reviewAgainst(
  id: string,
  standard: string,
  plays: number | null,
  signal: AbortSignal,
): Promise<Review> {
  const query = new URLSearchParams({ standard, ...(plays === null ? {} : { plays: String(plays) }) });
  return get<Review>(`${reviewPath(id)}/against?${query}`, signal);
}
