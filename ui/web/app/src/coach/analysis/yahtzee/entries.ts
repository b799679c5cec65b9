/** A score pad's entries, short enough for an address: `25561_r04_35565_s5`. */

export const writeEntries = (entries: readonly string[]): string =>
  entries.map((entry) => entry.replace(/^(r)eroll|^(s)core| /g, '$1$2').replace('!', 'x')).join('_');

export const readEntries = (text: string): string[] =>
  text
    .split('_')
    .filter(Boolean)
    .map((entry) => {
      if (entry.startsWith('r')) return `reroll ${[...entry.slice(1)].join(' ')}`;
      return entry.startsWith('s') ? `score ${entry.slice(1)}` : entry.replace('x', '!');
    });
