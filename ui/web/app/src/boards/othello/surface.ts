import type { Worth } from '../worth';
import type { Disc } from './squares';

/** Where a square of the 3D board appears, in fractions of the canvas's width and height. */
export interface Place {
  x: number;
  y: number;
  size: number;
}

/** What an Othello board shows, flat or in 3D. */
export interface Position {
  board: string;
  mover: Disc;
  legal: number[];
  last?: number | undefined;
  taken?: number | undefined;
  worth?: (square: number) => Worth | undefined;
}
