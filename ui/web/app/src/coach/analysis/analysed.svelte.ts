import type { Analysis, Layout } from '../../generated/coach';
import { Fetched } from '../../net/fetched.svelte';
import { analyse } from '../api';

/** Someone who steps quickly through positions keeps no engine busy with each. */
export const SETTLE_MS = 200;

/** A layout's position at once, and its values when the engine has them. Make it during set-up. */
export class Analysed {
  readonly position: Fetched<Analysis & { key: string }>;
  readonly advised: Fetched<Analysis & { key: string }>;
  readonly #key: () => string;

  constructor(layout: () => Layout, advise: () => boolean) {
    const key = $derived(JSON.stringify(layout()));
    const wanted = $derived(advise());
    const ask = async (key: string, advise: boolean, signal: AbortSignal) => {
      if (advise) await new Promise((resume) => setTimeout(resume, SETTLE_MS));
      return { ...(await analyse(JSON.parse(key) as Layout, advise, signal)), key };
    };
    this.#key = () => key;
    this.position = new Fetched((signal) => ask(key, false, signal));
    this.advised = new Fetched((signal) => (wanted ? ask(key, true, signal) : undefined));
  }

  /** Whether `position` is that of the layout as it is now. */
  get isCurrent(): boolean {
    return this.position.value?.key === this.#key();
  }

  /** The values, but never those of another position than the one shown. */
  get values(): Analysis | undefined {
    const { value } = this.advised;
    return this.isCurrent && value?.key === this.#key() ? value : undefined;
  }
}
