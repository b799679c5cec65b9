import { expect, test } from 'vitest';
import { clockFace } from './clock';

test('a clock shows hours when it has them, and tenths when time is short', () => {
  const faces = [3_723_000, 600_000, 59_999, 10_000, 9_999, 0].map(clockFace);
  expect(faces).toEqual(['1:02:03', '10:00', '0:59', '0:10', '0:09.9', '0:00.0']);
});
