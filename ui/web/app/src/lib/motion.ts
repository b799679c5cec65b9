import { MediaQuery } from 'svelte/reactivity';

const query = new MediaQuery('prefers-reduced-motion: reduce');

/** Whether the person has asked for less motion. CSS animations stop by themselves; scripts must ask. */
export const reducedMotion = (): boolean => query.current;
