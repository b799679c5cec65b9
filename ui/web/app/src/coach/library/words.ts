import { t } from '../../lib/text.svelte';
import { seatLabel } from '../names';
import type { Filters } from './filters';

/** Whose games these are, in a few words. */
export function wordFilters({ player, seat, event, from, to, part }: Filters): string {
  const who = player && seat ? t('library-as', { player, side: seatLabel('othello', Number(seat)) }) : player;
  const years = from === to ? from : `${from}–${to}`;
  return (
    [who, event, years, part && t(`library-part-${part}`)].filter(Boolean).join(' · ') ||
    t('library-everyone')
  );
}

/** A transcript with a space between its moves. */
export const spaced = (moves: string): string => moves.replace(/(..)(?=.)/g, '$1 ');
