import { expect, test } from 'vitest';
import { match } from './match';
import { negotiate, number, useCatalogue } from './text.svelte';
import { wordEvent, wordPhrase, wordRefusal } from './wording';

useCatalogue(
  'en',
  `
blackjack-event-drew = { $name }/{ $you }/{ $card }/{ $soft }
yahtzee-event-scored = { $box }
yahtzee-box-chance = Chance
error-port = Port { $port }, { $tries ->
    [one] one try
   *[other] many
  }
outer = <{ $inner }>
`,
);

test('events are worded by the shared convention, and some are silent', () => {
  const cast = { names: ['Ann', 'Bob'], you: 0 };
  const drew = {
    game: 'blackjack',
    type: 'drew',
    seat: 1,
    hand: 0,
    card: 'TH',
    total: 20,
    soft: false,
  } as const;
  expect(wordEvent(drew, cast)).toBe('Bob/no/♥10/no');
  expect(
    wordEvent({ game: 'yahtzee', type: 'scored', seat: 0, box: 'chance', points: 9, joker: false }, cast),
  ).toBe('Chance');
  expect(wordEvent({ game: 'blackjack', type: 'hole-dealt' }, cast)).toBeUndefined();
});

test('a refusal chooses plurals, keeps long numbers whole, and falls back on the server’s English', () => {
  expect(wordRefusal({ code: 'port', args: { port: '8080', tries: '1' } })).toBe('Port 8080, one try');
  expect(wordRefusal({ code: 'new-code', message: 'Not now.' })).toBe('Not now.');
});

test('phrases nest', () => {
  expect(wordPhrase({ id: 'outer', args: { inner: { id: 'yahtzee-box-chance', args: {} } } })).toBe(
    '<Chance>',
  );
});

test('numbers have a true minus, and nothing rounds to minus zero', () => {
  expect([number(-1250), number(30, { signed: true }), number(-0.001, { digits: 1 })]).toEqual([
    '−1,250',
    '+30',
    '0.0',
  ]);
});

test('the language is the first of the browser’s that is spoken', () => {
  expect([['fr', 'zh-CN', 'en'], ['JA-jp'], ['constructor'], []].map(negotiate)).toEqual([
    'zh',
    'ja',
    'en',
    'en',
  ]);
});

test('a path matches only its own shape, however it is escaped', () => {
  expect(match('t/:id', 't/a%20b')).toEqual({ id: 'a b' });
  expect(match('t/:id', 't/%')).toEqual({ id: '%' });
  expect([match('t/:id', 't/'), match('t/:id', 't/a/b'), match('', 't')]).toEqual([null, null, null]);
});
