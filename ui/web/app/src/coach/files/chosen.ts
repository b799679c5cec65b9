/** WTHOR's games and names are separate files, which a phone lets one choose only one at a time. */

const NAME_ENDINGS = ['.JOU', '.TRN'];

/** The files that the list is read from. */
export interface Chosen {
  games: File[];
  names: File[];
}

const endingOf = ({ name }: File): string => name.slice(-4).toUpperCase();
export const holdsNames = (file: File): boolean => NAME_ENDINGS.includes(endingOf(file));
const hasWthor = ({ games }: Chosen): boolean => games.some((file) => endingOf(file) === '.WTB');

/** New games replace the old ones. Names stay until others of their kind come. */
export function withFiles(chosen: Chosen, files: readonly File[]): Chosen {
  const games = files.filter((file) => !holdsNames(file));
  const names = NAME_ENDINGS.flatMap(
    (ending) => [...chosen.names, ...files].findLast((file) => endingOf(file) === ending) ?? [],
  );
  return { games: games.length > 0 ? games : chosen.games, names };
}

/** The endings of the name files that the games still lack. */
export const missingNames = (chosen: Chosen): string[] =>
  hasWthor(chosen) ? NAME_ENDINGS.filter((ending) => !chosen.names.map(endingOf).includes(ending)) : [];
