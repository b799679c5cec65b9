import { expect, test } from 'vitest';
import { fieldsOf, filtersOf, NO_FILTERS } from './filters';

test('filters survive an address', () => {
  const filters = { player: 'Zoé & Co', seat: '1', event: 'Paris', from: '2020', to: '2024', part: 'club' };
  expect(filtersOf(new URLSearchParams(fieldsOf(filters)))).toEqual(filters);
});

test('what is half typed, unknown or without effect is not asked for', () => {
  const typed = { ...NO_FILTERS, player: ' ', seat: '0', from: '20', to: '２０２４', part: 'theirs' };
  expect(fieldsOf(typed)).toEqual([['to', '2024']]);
});
