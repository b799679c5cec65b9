/** Writes the files of the French federation's database. */

export interface WthorGame {
  /** Places in the file of players: Black's and White's. */
  players: [number, number];
  /** Black's discs. */
  score: number;
  moves: string;
}

const padded = (bytes: Iterable<number>, length: number) => Buffer.concat([Buffer.from([...bytes])], length);
const code = (square: string) => 10 * Number(square[1]) + square.charCodeAt(0) - 96;

/** Of the year 2026. */
function header(games: number, names: number): Buffer {
  const bytes = Buffer.from('141a0101000000000000ea0708001800', 'hex');
  bytes.writeUInt32LE(games, 4);
  bytes.writeUInt16LE(names, 8);
  return bytes;
}

export const nameFile = (width: number, names: string[]): Buffer =>
  Buffer.concat([
    header(0, names.length),
    ...names.map((name) => padded(Buffer.from(name, 'latin1'), width)),
  ]);

/** Every game is of the first tournament. */
export const yearFile = (games: WthorGame[]): Buffer =>
  Buffer.concat([
    header(games.length, 0),
    ...games.map(({ players: [black, white], score, moves }) =>
      padded([0, 0, black, 0, white, 0, score, score, ...(moves.match(/../g) ?? []).map(code)], 68),
    ),
  ]);
