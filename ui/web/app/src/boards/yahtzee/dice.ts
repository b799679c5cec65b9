export const POSITIONS = [0, 1, 2, 3, 4];
export const TUMBLE_MS = 620;

/** The listed action that holding these dice amounts to. */
export function keepOf(dice: readonly number[], held: readonly boolean[]): string {
  const faces = dice.filter((_, at) => held[at]).sort();
  return `keep ${faces.join('') || '-'}`;
}

/** The faces that an action such as `keep 255` names. */
export const facesOf = (keep: string): number[] => [...keep.replace(/\D/g, '')].map(Number);

/** Which dice to hold for a keep: of equal ones, the leftmost. */
export function heldFor(dice: readonly number[], keep: string): boolean[] {
  const wanted = facesOf(keep);
  return dice.map((face) => wanted.includes(face) && wanted.splice(wanted.indexOf(face), 1).length > 0);
}

/** An action as advice lists it: a `reroll` of these dice becomes its keep. */
export function asListed(dice: readonly number[], action: string): string {
  if (!action.startsWith('reroll')) return action;
  return keepOf(
    dice,
    POSITIONS.map((at) => !action.includes(`${at}`)),
  );
}
