import type { Unit } from '../generated/game';
import { number, t } from '../lib/text.svelte';
import type { BoardProps } from './types';

export const nameAt = (players: BoardProps['players'], seat: number): string =>
  players?.[seat]?.name || t('seat-name', { number: seat + 1 });

/** An option's value, to the precision that tells options of its unit apart. */
export function valueText(value: number, unit: Unit): string {
  if (unit === 'points') return number(value, { digits: 1 });
  return number(value, { digits: unit === 'bets' ? 3 : 0, signed: true });
}

/** Whether two values differ by no more than rounding. */
export const isLevel = (a: number, b: number): boolean => Math.abs(a - b) < 1e-6;
