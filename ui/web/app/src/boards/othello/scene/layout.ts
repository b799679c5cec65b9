import { Vector3 } from 'three';
import { fileOf, rankOf } from '../squares';

// A square is one unit wide. The baize lies at height 0, with a1 at the far left.
export const FRAME = 0.46;
export const HALF = 4 + FRAME;
export const RIM = 0.09;
export const DEPTH = 0.42;
export const DISC_RADIUS = 0.415;
export const DISC_HEIGHT = 0.17;

export const centreOf = (square: number) => new Vector3(fileOf(square) - 3.5, 0, rankOf(square) - 3.5);

export function squareUnder({ x, z }: Vector3): number | undefined {
  if (Math.abs(x) >= 4 || Math.abs(z) >= 4) return undefined;
  return Math.floor(z + 4) * 8 + Math.floor(x + 4);
}
