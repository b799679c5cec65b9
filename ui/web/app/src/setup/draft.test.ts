import { expect, test } from 'vitest';
import type { GameInfo } from '../generated/protocol';
import { planOf, readDraft, writeDraft } from './draft';

const INFO: GameInfo = {
  game: 'blackjack',
  min_seats: 1,
  max_seats: 7,
  has_rounds: true,
  levels: [],
  keys: [
    { name: 'decks', kind: { type: 'number', min: 1, max: 8, step: 1 } },
    { name: 'pays', kind: { type: 'choice', choices: ['3:2', '6:5'] } },
    { name: 'insurance', kind: { type: 'flag' } },
  ],
  presets: [
    { name: 'casino', rules: {} },
    { name: 'simple', rules: {} },
  ],
};
const FULL =
  'with=computer&seats=3&order=last&preset=simple&rounds=5&clock=3-2&hints=false&rule.decks=2&rule.pays=6%3A5&rule.insurance=false';

const read = (query: string) => readDraft(new URLSearchParams(query), INFO);

test('a draft survives its address, and the usual one needs none', () => {
  expect(writeDraft(read(FULL), INFO).toString()).toBe(FULL);
  expect(writeDraft(read(''), INFO).toString()).toBe('');
});

test('what is unfit in an address takes its usual value', () => {
  expect(
    read('with=x&seats=8&preset=nope&rounds=1e9&clock=constructor&rule.decks=0&rule.pays=9&rule.x=1'),
  ).toEqual(read(''));
});

test('a mutated address always gives a draft that is stable and within limits', () => {
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  for (let round = 0; round < 2000; round++) {
    const characters = [...FULL];
    for (let cuts = random(6); cuts >= 0; cuts--)
      characters[random(FULL.length)] = '0189-%&=.é'.charAt(random(11));
    const draft = read(characters.join(''));
    expect(draft.seats >= 1 && draft.seats <= 7 && draft.rounds >= 1).toBe(true);
    expect(readDraft(writeDraft(draft, INFO), INFO)).toEqual(draft);
  }
});

test('a plan seats whoever opens the table where they chose', () => {
  const bot = { type: 'bot', level: 4 };
  expect(planOf(read(FULL), INFO, 4, [])).toMatchObject({
    seats: [bot, bot, { type: 'mine' }],
    clock: { seconds: 180, increment: 2 },
    rules: { decks: 2, pays: '6:5', insurance: false },
  });
  expect(planOf(read('with=device'), INFO, 4, [undefined, 'Bob']).seats).toEqual([
    { type: 'mine', guest: false },
    { type: 'mine', name: 'Bob', guest: true },
  ]);
});
