/** What lies on a square: `X` is Black, `O` is White. */
export type Disc = 'X' | 'O' | '-';

export const SQUARES = Array.from({ length: 64 }, (_, square) => square);
export const FILES = [...'abcdefgh'];

export const fileOf = (square: number) => square % 8;
export const rankOf = (square: number) => Math.floor(square / 8);
export const nameOf = (square: number) => `${FILES[fileOf(square)]}${rankOf(square) + 1}`;

/** The index of a square such as `f5`; `undefined` for any other text. */
export function squareOf(name: string | null | undefined): number | undefined {
  if (!name || !/^[a-h][1-8]$/.test(name)) return undefined;
  return (Number(name[1]) - 1) * 8 + FILES.indexOf(name.charAt(0));
}

export function discAt(board: string, square: number): Disc {
  const disc = board[square];
  return disc === 'X' || disc === 'O' ? disc : '-';
}

export const countOf = (board: string, disc: Disc) => [...board].filter((each) => each === disc).length;

/** How many king's steps lie between two squares: a disc's place in the wave of flips. */
export function stepsBetween(a: number, b: number): number {
  return Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

/** Where a key moves the cursor, as seen on a board that has been turned by `quarters`. */
export function stepCursor(square: number, key: string, quarters: number): number | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  let [across, down] = arrow;
  for (let turn = 0; turn < ((quarters % 4) + 4) % 4; turn++) [across, down] = [down, -across];
  const onBoard = (line: number) => Math.min(7, Math.max(0, line));
  return onBoard(rankOf(square) + down) * 8 + onBoard(fileOf(square) + across);
}
