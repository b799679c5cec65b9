import { MediaQuery } from 'svelte/reactivity';

const query = new MediaQuery('prefers-reduced-motion: reduce');

/** Whether the person has asked for less motion. CSS animations stop by themselves; scripts must ask. */
export const reducedMotion = (): boolean => query.current;

/** How long an animation of `milliseconds` may last: no time at all under reduced motion. */
export const duration = (milliseconds: number): number => (query.current ? 0 : milliseconds);
