import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Layout, OthelloSearch } from '../../../generated/coach';
import type { Advice } from '../../../generated/game';
import type { Refusal } from '../../../lib/wording';
import { refusalOf } from '../../../net/api';
import { analyseRound, pause } from '../../api';
import { SETTLE_MS } from '../analysed.svelte';
import { rankOf } from './depth';

/** About twenty seconds unasked, and a minute more each time that is asked for. */
const UNASKED_ROUNDS = 5;
const FURTHER_ROUNDS = 6;
const MOST_REMEMBERED = 300;

export interface Values extends OthelloSearch {
  advice: Advice<string>;
}

interface Search {
  /** The deepest so far. */
  values: Values;
  rounds: number;
}

/** A position's values, from a search that goes on round after round. Make it during set-up. */
export class Deepening {
  fault = $state.raw<Refusal>();
  isSearching = $state(false);
  readonly #key: () => string | undefined;
  readonly #searches = new SvelteMap<string, Search>();
  /** How many rounds the user has asked for in one position. */
  #wish = $state.raw<{ key: string | undefined; rounds: number }>();

  /** `layout` gives nothing while no values are wanted. */
  constructor(layout: () => Layout | undefined) {
    const key = $derived(layout() && JSON.stringify(layout()));
    this.#key = () => key;
    $effect(() => {
      const [wanted, wish, superseded] = [key, this.#wish, new AbortController()];
      [this.fault, this.isSearching] = [undefined, false];
      const rounds = wish?.key === wanted ? wish?.rounds : undefined;
      if (wanted) untrack(() => void this.#run(wanted, rounds, superseded.signal));
      return () => superseded.abort();
    });
  }

  get values(): Values | undefined {
    return this.#search?.values;
  }

  deepen(): void {
    this.#wish = { key: this.#key(), rounds: (this.#search?.rounds ?? 0) + FURTHER_ROUNDS };
  }

  stop(): void {
    this.#wish = { key: this.#key(), rounds: 0 };
  }

  retry(): void {
    this.#wish = { key: undefined, rounds: 0 };
  }

  get #search(): Search | undefined {
    return this.#searches.get(this.#key() ?? '');
  }

  #goesOn(key: string, wished: number | undefined): boolean {
    const search = this.#searches.get(key);
    if (!search) return true;
    const { type } = search.values.depth;
    return type !== 'exact' && search.rounds < (wished ?? (type === 'book' ? 0 : UNASKED_ROUNDS));
  }

  async #run(key: string, wished: number | undefined, signal: AbortSignal): Promise<void> {
    this.isSearching = this.#goesOn(key, wished);
    try {
      await pause(SETTLE_MS);
      while (this.#goesOn(key, wished)) {
        const round = this.#searches.get(key)?.rounds ?? 0;
        const { advice, search } = await analyseRound(JSON.parse(key) as Layout, round, signal);
        if (!advice || !search) break;
        this.#note(key, { advice, ...search }, round + 1);
      }
    } catch (error) {
      if (!signal.aborted) this.fault = refusalOf(error);
    }
    if (!signal.aborted) this.isSearching = false;
  }

  /** A round on a busy server, or on another node, may see less far than the one before. */
  #note(key: string, found: Values, rounds: number): void {
    const known = this.#searches.get(key)?.values;
    const values = known && rankOf(known.depth) > rankOf(found.depth) ? known : found;
    const [oldest] = this.#searches.keys();
    if (oldest && this.#searches.size >= MOST_REMEMBERED) this.#searches.delete(oldest);
    this.#searches.set(key, { values, rounds });
  }
}
