/** Variations are kept as whole lines of moves such as `f5d6c3`, the main line first. */

export const movesOf = (line: string): string[] => line.match(/[a-h][1-8]/g)?.slice(0, 60) ?? [];

/** The lines with `path` among them: it lengthens one that leads to it, or branches off as a new one. */
export function including(lines: readonly string[], path: string): string[] {
  if (path === '' || lines.some((line) => line.startsWith(path))) return [...lines];
  const shorter = lines.findIndex((line) => path.startsWith(line));
  return shorter < 0 ? [...lines, path] : lines.with(shorter, path);
}

/** The lines without the last move of `path` and all that follows it. */
export function without(lines: readonly string[], path: string): string[] {
  const parent = path.slice(0, -2);
  const others = lines.filter((line) => !line.startsWith(path));
  if (parent === '' || others.some((line) => line.startsWith(parent))) return others;
  const first = lines.findIndex((line) => line.startsWith(path));
  return others.toSpliced(first, 0, parent);
}

/** The paths that are one move longer than `path`, the main one first. */
export const branchesOf = (lines: readonly string[], path: string): string[] => [
  ...new Set(
    lines
      .filter((line) => line.length > path.length && line.startsWith(path))
      .map((line) => line.slice(0, path.length + 2)),
  ),
];

/** `path` and each move of its main continuation. */
export function mainLineFrom(lines: readonly string[], path: string): string[] {
  const line = lines.find((each) => each.startsWith(path)) ?? path;
  return Array.from({ length: (line.length - path.length) / 2 + 1 }, (_, ply) =>
    line.slice(0, path.length + 2 * ply),
  );
}
