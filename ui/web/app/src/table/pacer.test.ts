import { beforeEach, expect, test, vi } from 'vitest';
import { Pacer } from './pacer';

let pacer: Pacer;
let shown: number[];
const push = (frame: number, pause = 0) => pacer.push(() => shown.push(frame), pause);

beforeEach(() => {
  vi.useFakeTimers();
  pacer = new Pacer();
  shown = [];
});

test('each frame waits for the board to rest, and then for its pause', () => {
  push(1);
  push(2, 500);
  vi.advanceTimersByTime(0);
  pacer.setBusy(true);
  vi.advanceTimersByTime(2000);
  pacer.setBusy(false);
  vi.advanceTimersByTime(499);
  expect(shown).toEqual([1]);
  vi.advanceTimersByTime(1);
  expect(shown).toEqual([1, 2]);
});

test('a board that never rests cannot stall the game', () => {
  pacer.setBusy(true);
  push(1);
  vi.advanceTimersByTime(10_000);
  expect(shown).toEqual([1]);
});

test('a long backlog is shown at once, in order', () => {
  const frames = Array.from({ length: 101 }, (_, frame) => frame);
  for (const frame of frames) push(frame, 500);
  expect(shown).toEqual(frames);
});
