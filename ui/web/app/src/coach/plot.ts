/** An axis that holds some values, with a few round numbers to mark on it. */
export interface Axis {
  ticks: number[];
  /** Where a value lies between `from` and `to`. */
  at(value: number): number;
}

export function axis(values: readonly number[], from: number, to: number): Axis {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const rough = Math.max(1, (most - least) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const low = Math.floor(least / step) * step;
  const high = Math.max(low + step, Math.ceil(most / step) * step);
  return {
    ticks: Array.from({ length: Math.round((high - low) / step) + 1 }, (_, tick) => low + tick * step),
    at: (value) => from + ((value - low) / (high - low)) * (to - from),
  };
}

export type Point = readonly [x: number, y: number];

/** For the `points` of an SVG polyline or polygon. */
export const pointList = (points: readonly Point[]): string =>
  points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
