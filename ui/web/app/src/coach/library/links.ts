import { movesOf } from '../analysis/othello/lines';

interface Place {
  start?: string;
  /** The main line first. */
  lines: string[];
  /** How many moves of the first line are on the board. */
  played: number;
}

/** The analysis board, with these lines to step through. `more` are further fields of its address. */
export function boardLink({ start = '', lines, played }: Place, more: string[][] = []): string {
  const moves = movesOf(lines[0] ?? '')
    .slice(0, played)
    .join('');
  const fields = [['start', start], ['moves', moves], ...lines.map((line) => ['line', line]), ...more];
  return `analysis/othello?${new URLSearchParams(fields.filter(([, value]) => value))}`;
}
