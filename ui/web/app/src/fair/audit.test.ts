import { bytesToHex } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { audit, type Evidence, type GameRecord, type Step } from './audit';
import { commitmentOf, dealKey, ticket } from './procedure';

// The test vectors of docs/programmers/deals.md.
const [SECRET, MINE, THEIRS] = ['11'.repeat(32), '22'.repeat(32), '33'.repeat(32)];
const COMMITMENT = '02d449a31fbb267c8f352e9968a79e3e5fc95c1bbeaa502fd6454ebde5a4bedc';
const DICE = [...'26541'];
/** Tickets 39, 47, 48 and 10 from one deck. */
const CARDS = ['TC', 'KS', 'KD', '3D'];

const draws = (outcomes: string[]): Step[] => outcomes.map((outcome) => ({ type: 'chance', outcome }));

const deal = (middle: Step[], secret = SECRET): Step[] => [
  { type: 'commit', commitment: COMMITMENT },
  { type: 'contribute', randomness: MINE },
  { type: 'contribute', randomness: THEIRS },
  { type: 'deal' },
  ...middle,
  { type: 'reveal', secret },
];

const dice = (steps: Step[]): GameRecord => ({ game: 'yahtzee', rules: {}, steps });
const cards = (steps: Step[]): GameRecord => ({
  game: 'blackjack',
  rules: { decks: 1, destiny_percent: 100 },
  steps,
});
const seen: Evidence = { commitments: [COMMITMENT], pieces: [], contributionTo: () => MINE };

test('the procedure gives the documented vectors', () => {
  const key = dealKey(SECRET, [MINE, THEIRS]);
  expect(commitmentOf(SECRET)).toBe(COMMITMENT);
  expect(bytesToHex(key)).toBe('81b9e5753efc85f38c3c5021c45683e0ab7defb38f1d65b7633fcf6cbba12a9c');
  expect([52, 51, 50, 49].map((total, index) => ticket(key, index, total))).toEqual([39, 47, 48, 10]);
});

test('honest dice and cards are all proven', () => {
  expect(audit(dice(deal(draws(DICE))), { ...seen, pieces: DICE })).toEqual({
    deals: 1,
    shared: 1,
    draws: 5,
    proven: 5,
  });
  expect(audit(cards(deal(draws(CARDS))), seen)).toEqual({ deals: 1, shared: 1, draws: 4, proven: 4 });
});

test('a destiny card is counted but not proven', () => {
  const steps = deal([...draws([...CARDS, 'shine']), { type: 'act', action: 'yes' }, ...draws(['AS'])]);
  expect(audit(cards(steps), seen)).toEqual({ deals: 1, shared: 1, draws: 6, proven: 5 });
});

test('randomness that was left out is not claimed', () => {
  expect(audit(dice(deal(draws(DICE))), { ...seen, contributionTo: () => '44'.repeat(32) }).shared).toBe(0);
});

test.each<[string, GameRecord, Partial<Evidence>, string]>([
  ['an altered die', dice(deal(draws([...'26542']))), {}, 'draw'],
  ['swapped cards', cards(deal(draws(CARDS.toReversed()))), {}, 'draw'],
  ['another secret', dice(deal(draws(DICE), THEIRS)), {}, 'secret'],
  ['a secret that is no hex', dice(deal(draws(DICE), 'xyz')), {}, 'record'],
  ['a withheld secret', dice(deal(draws(DICE)).slice(0, -1)), {}, 'secret'],
  ['a die outside any deal', dice([...deal([]), ...draws(['6'])]), {}, 'record'],
  ['a die that was shown but not recorded', dice(deal(draws(DICE))), { pieces: ['3'] }, 'record'],
  ['a commitment that was shown but not recorded', dice(deal([])), { commitments: [THEIRS] }, 'record'],
])('%s is a fault', (_, record, evidence, fault) => {
  expect(audit(record, { ...seen, ...evidence }).fault).toBe(fault);
});
