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
  ReviewRequest,
  ReviewStatus,
  StrategyChart,
  Study,
  Upload,
  Verdict,
} from '../generated/coach';
import { untrack } from 'svelte';
import { getJson, postJson } from '../net/api';
import { ownToken } from '../net/identity.svelte';
import type { Rules } from '../setup/draft';

const POLL_MS = 500;

// Someone may come here before their first game, and their drills need an owner too.
function get<T>(path: string, signal?: AbortSignal): Promise<T> {
  untrack(ownToken);
  return getJson(path, signal);
}

function post<T>(path: string, body: unknown, signal?: AbortSignal): Promise<T> {
  untrack(ownToken);
  return postJson(path, body, signal);
}

export const reviewPath = (id: string) => `api/reviews/${encodeURIComponent(id)}`;

export const requestReview = (request: ReviewRequest) => post<ReviewStatus>('api/reviews', request);

/** Asks until the review is done or has failed, telling `onstatus` of each answer on the way. */
export async function awaitReview(
  id: string,
  signal: AbortSignal,
  onstatus?: (status: ReviewStatus) => void,
): Promise<ReviewStatus> {
  for (;;) {
    const status = await get<ReviewStatus>(reviewPath(id), signal);
    onstatus?.(status);
    if (status.state === 'done' || status.state === 'failed') return status;
    await new Promise((resume) => setTimeout(resume, POLL_MS));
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
export const strategyChart = (rules: Rules, signal: AbortSignal) =>
  post<StrategyChart>('api/chart', rules, signal);
