import type { GraphPoint } from '../../generated/coach';

/** The way to one point of the graph: luck moves the value to `before`, and a choice drops it to `value`. */
export interface Step extends GraphPoint {
  before: number;
  /** Where the same luck would have led without any mistake. */
  flawless: number;
}

export const stepsOf = (graph: readonly GraphPoint[]): Step[] =>
  graph.map((point, at) => ({
    ...point,
    before: point.value + point.mistakes - (graph[at - 1]?.mistakes ?? 0),
    flawless: point.value + point.mistakes,
  }));

/** The decision nearest to a place along the graph. One that is `marked` draws taps from further away. */
export function nearest(
  steps: readonly Step[],
  place: number,
  reach: number,
  marked: (decision: number) => boolean,
): number | undefined {
  let best: { decision: number; distance: number } | undefined;
  for (const [at, { decision }] of steps.entries()) {
    if (decision === null) continue;
    const distance = Math.abs(at - place) - (marked(decision) ? reach : 0);
    if (!best || distance < best.distance) best = { decision, distance };
  }
  return best?.decision;
}
