/** For each face of a die, the places of its pips on a grid of three by three. A face of 0 is blank. */
export const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
