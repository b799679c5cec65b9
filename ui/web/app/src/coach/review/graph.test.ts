import { expect, test } from 'vitest';
import { axis } from '../plot';
import { nearest, stepsOf } from './graph';

const STEPS = stepsOf([
  { decision: null, value: 250, luck: 0, mistakes: 0 },
  { decision: 0, value: 252, luck: 5, mistakes: 3 },
  { decision: 2, value: 240, luck: -7, mistakes: 3 },
]);

test('each step is luck and then a choice', () => {
  expect(STEPS.map(({ before }) => before)).toEqual([250, 255, 240]);
  expect(STEPS.map(({ flawless }) => flawless)).toEqual([250, 255, 243]);
});

test('a tap finds the nearest decision, and a mistake from further away', () => {
  expect(nearest(STEPS, 0, 0.5, () => false)).toBe(0);
  expect(nearest(STEPS, 1.6, 0.5, () => false)).toBe(2);
  expect(nearest(STEPS, 1.6, 0.5, (decision) => decision === 0)).toBe(0);
});

test('an axis has round marks around its values, even if they are all the same', () => {
  expect(axis([-13, 22], 100, 0).ticks).toEqual([-20, -10, 0, 10, 20, 30]);
  expect(axis([0, 0], 100, 0).at(0)).toBe(100);
});
