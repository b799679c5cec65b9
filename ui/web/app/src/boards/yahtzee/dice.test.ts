import { expect, test } from 'vitest';
import { asListed, heldFor } from './dice';

const DICE = [5, 2, 5, 5, 1];

test('a reroll is listed as the faces that stay, rising', () => {
  expect(asListed(DICE, 'reroll 0 4')).toBe('keep 255');
  expect(asListed(DICE, 'reroll 0 1 2 3 4')).toBe('keep -');
  expect(asListed(DICE, 'score 1')).toBe('score 1');
});

test('a keep holds as many of a face as it names', () => {
  expect(heldFor(DICE, 'keep 155')).toEqual([true, false, true, false, true]);
  expect(heldFor(DICE, 'keep -')).not.toContain(true);
});
