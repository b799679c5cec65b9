import { expect, test } from 'vitest';
import { readEntries, writeEntries } from './entries';

test('a released link still reads as the pad that it was', () => {
  const entries = ['25561', 'reroll 0 4', '35565', 'score 5', '12346!', 'score smallstraight'];
  expect(readEntries('25561_r04_35565_s5_12346x_ssmallstraight')).toEqual(entries);
  expect(readEntries(writeEntries(entries))).toEqual(entries);
  expect(readEntries('')).toEqual([]);
});
