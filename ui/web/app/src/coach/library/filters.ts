/** Which of the library's games are wanted. A page keeps these in its address, under the names that the server takes. */

const NAMES = ['player', 'seat', 'event', 'from', 'to', 'part'] as const;
export const PARTS = ['own', 'club', 'played'] as const;

/** An empty one narrows nothing. */
export type Filters = Record<(typeof NAMES)[number], string>;

/** A year that is still being typed is none yet. */
const yearOf = (text: string): string => /^\d{4}$/.exec(text.normalize('NFKC').trim())?.[0] ?? '';

export function filtersOf(query: URLSearchParams): Filters {
  const text = (name: string) => query.get(name) ?? '';
  const among = (name: string, choices: readonly string[]) =>
    choices.includes(text(name)) ? text(name) : '';
  return {
    player: text('player'),
    seat: among('seat', ['0', '1']),
    event: text('event'),
    from: yearOf(text('from')),
    to: yearOf(text('to')),
    part: among('part', PARTS),
  };
}

/** The fields of a query, for the filters that narrow anything. */
export function fieldsOf(filters: Filters): [string, string][] {
  const checked = filtersOf(new URLSearchParams(filters));
  const wanted = { ...checked, seat: checked.player.trim() ? checked.seat : '' };
  return NAMES.map((name): [string, string] => [name, wanted[name].trim()]).filter(([, value]) => value);
}

export const NO_FILTERS: Filters = filtersOf(new URLSearchParams());
