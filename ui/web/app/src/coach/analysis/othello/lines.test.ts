import { expect, test } from 'vitest';
import { branchesOf, including, mainLineFrom, movesOf, without } from './lines';

const LINES = ['f5d6c3', 'f5f6e6', 'f5d6c5'];

test('a move follows a line, lengthens it, or branches off', () => {
  expect(including(LINES, 'f5f6')).toEqual(LINES);
  expect(including(LINES, 'f5f6e6f4')).toEqual(['f5d6c3', 'f5f6e6f4', 'f5d6c5']);
  expect(including(LINES, 'f5f4')).toEqual([...LINES, 'f5f4']);
});

test('the first line through a position is its main one', () => {
  expect(branchesOf(LINES, 'f5')).toEqual(['f5d6', 'f5f6']);
  expect(mainLineFrom(LINES, 'f5')).toEqual(['f5', 'f5d6', 'f5d6c3']);
});

test('deleting a move keeps the moves before it', () => {
  expect(without(LINES, 'f5d6')).toEqual(['f5f6e6']);
  expect(without(LINES, 'f5f6e6')).toEqual(['f5d6c3', 'f5f6', 'f5d6c5']);
  expect(without(LINES, 'f5')).toEqual([]);
});

test('whatever a link holds, its lines are whole moves and none is the start of another', () => {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  const PIECES = ['f5', 'd6', 'c3', 'f', '5', 'z9', ' ', '%', 'ｆ５', '<b>'];
  const text = () => Array.from({ length: below(8) }, () => PIECES[below(PIECES.length)]).join('');
  for (let link = 0; link < 500; link++) {
    const lines = Array.from({ length: 6 }, () => movesOf(text()).join('')).reduce(including, []);
    for (const line of lines) {
      expect(line).toMatch(/^([a-h][1-8])+$/);
      expect(lines.filter((other) => other.startsWith(line))).toEqual([line]);
    }
  }
});
