import { expect, test } from 'vitest';
import type { SearchDepth } from '../../../generated/coach';
import { rankOf } from './depth';

test('a deeper result outranks a shallower one', () => {
  const rising: SearchDepth[] = [
    { type: 'moves', moves: 16 },
    { type: 'book', moves: 16 },
    { type: 'moves', moves: 17 },
    { type: 'likely', percent: 73 },
    { type: 'likely', percent: 99 },
    { type: 'exact' },
  ];
  expect([...rising].reverse().sort((a, b) => rankOf(a) - rankOf(b))).toEqual(rising);
  expect(new Set(rising.map(rankOf)).size).toBe(rising.length);
});
