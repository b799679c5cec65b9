import type { SearchDepth } from '../../../generated/coach';

/** Higher for a search that saw further. The book's values are carried back from later positions too. */
export function rankOf(depth: SearchDepth): number {
  switch (depth.type) {
    case 'moves':
      return depth.moves;
    case 'book':
      return depth.moves + 0.5;
    case 'likely':
      return 100 + depth.percent;
    case 'exact':
      return Infinity;
  }
}
