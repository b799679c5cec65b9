import { expect, test } from 'vitest';
import { branchesOf, including, mainLineFrom, without } from './lines';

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
