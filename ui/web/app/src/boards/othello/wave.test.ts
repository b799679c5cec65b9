import { expect, test } from 'vitest';
import { nameOf, SQUARES, squareOf, stepCursor } from './squares';
import { Wave } from './wave';

const at = (name: string) => squareOf(name) ?? -1;
const board = (black: string, white: string) =>
  SQUARES.map(nameOf)
    .map((name) => (black.includes(name) ? 'X' : white.includes(name) ? 'O' : '-'))
    .join('');

const BEFORE = board('a5', 'b5 c5 d5 f6');
const AFTER = board('a5 b5 c5 d5 e5', 'f6');
const REPLY = board('a5 b5 c5 d5', 'e5 f6 d4');

function waveFrom(...boards: string[]): Wave {
  const wave = new Wave();
  for (const each of boards) wave.show(each, 0, true);
  return wave;
}

test('discs nearer to the move turn first', () => {
  const wave = waveFrom(BEFORE, AFTER);
  const [near = 0, middle = 0, far = 0] = ['d5', 'c5', 'b5'].map((name) => wave.pose(at(name), 300)?.turn);
  expect(near).toBeGreaterThan(middle);
  expect(middle).toBeGreaterThan(far);
  expect(wave.pose(at('b5'), wave.end)).toMatchObject({ disc: 'X', turn: 0, lift: 0 });
});

test('an instant reply waits for the flips before it', () => {
  const firstEnds = waveFrom(BEFORE, AFTER).end;
  const wave = waveFrom(BEFORE, AFTER, REPLY);
  expect(wave.pose(at('d4'), firstEnds - 1)).toBeUndefined();
  expect(wave.pose(at('e5'), firstEnds - 1)?.disc).toBe('X');
  expect(wave.pose(at('e5'), wave.end)?.disc).toBe('O');
});

test('a jump of several moves, or a move without motion, appears at once', () => {
  expect(waveFrom(BEFORE, REPLY).end).toBe(0);
  const still = waveFrom(BEFORE);
  still.show(AFTER, 0, false);
  expect(still.pose(at('b5'), 0)?.disc).toBe('X');
});

test('arrow keys follow the camera round the board, and stop at its edge', () => {
  const up = [0, 1, 2, 3, -1].map((quarters) => nameOf(stepCursor(at('d4'), 'ArrowUp', quarters) ?? -1));
  expect(up).toEqual(['d3', 'c4', 'd5', 'e4', 'e4']);
  expect(stepCursor(at('a1'), 'ArrowLeft', 0)).toBe(at('a1'));
});
