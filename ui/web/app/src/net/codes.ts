/** The server's refusals that call for more than showing their message. */
import type { Refusal } from '../lib/wording';

export const NEEDS_PASSPHRASE = ['passphrase-needed', 'passphrase-wrong'];

/** Whoever is refused a seat so may still watch. */
export const NO_SEAT = ['table-full', 'table-over', 'removed-by-host', 'too-many-tables'];

const PASSING = ['store-unavailable', 'server-full', 'table-moved', 'too-fast'];

/** Whether asking again shortly may well succeed. */
export const isPassing = (refusal: Refusal): boolean => PASSING.includes(refusal.code);
