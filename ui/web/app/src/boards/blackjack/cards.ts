export type Suit = 'S' | 'H' | 'D' | 'C';

/** Outlines in a box of 20 by 20 around the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0-10C3-5.5 9-2.5 9 2.2c0 4.6-5.6 5.8-8 2.4C1.2 7 2 8.8 3.6 10h-7.2C-2 8.8-1.2 7-1 4.6c-2.4 3.4-8 2.2-8-2.4C-9-2.5-3-5.5 0-10Z',
  H: 'M0 9.6C-3 5-9.4 1-9.4-4.2-9.4-10.2-1.6-11 0-5c1.6-6 9.4-5.2 9.4.8C9.4 1 3 5 0 9.6Z',
  D: 'M0-10Q3.4-4.4 8 0 3.4 4.4 0 10-3.4 4.4-8 0-3.4-4.4 0-10Z',
  C: 'M-2.7-1.8a4.5 4.5 0 1 1 5.4 0A4.5 4.5 0 1 1 1 4.2C1.2 7 2 8.8 3.6 10h-7.2C-2 8.8-1.2 7-1 4.2a4.5 4.5 0 1 1-1.7-6Z',
};

/** Head-dresses of the court cards, above a face at the origin. */
export const CROWNS: Record<string, string> = {
  K: 'M-9-5-12-20l7 6 5-9 5 9 7-6L9-5Z',
  Q: 'M-9-5q-3-6-2-10 4 0 6 4 1-7 5-10 4 3 5 10 2-4 6-4 1 4-2 10Z',
  J: 'M-11-5q-1-11 10-11 4-7 13-6-1 6-5 9 4 3 4 8Z',
};

export const RANKS = [...'A23456789TJQK'];

export const rankOf = (card: string) => card.charAt(0);
export const rankLabel = (rank: string) => (rank === 'T' ? '10' : rank);

export function suitOf(card: string): Suit {
  const suit = card.charAt(1);
  return suit === 'H' || suit === 'D' || suit === 'C' ? suit : 'S';
}

/** The selector after each sign keeps phones from drawing it as an emoji. */
const SIGNS: Record<Suit, string> = { S: '♠\uFE0E', H: '♥\uFE0E', D: '♦\uFE0E', C: '♣\uFE0E' };

export const cardText = (card: string) => SIGNS[suitOf(card)] + rankLabel(rankOf(card));
