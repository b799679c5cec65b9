import { t } from '../../lib/text.svelte';
import { rankLabel, rankOf, suitOf } from './cards';

export const cardName = (card: string): string =>
  t('board-card', { rank: rankLabel(rankOf(card)), suit: suitOf(card) });

export const totalText = (total: number, soft: boolean): string =>
  soft && total < 21 ? t('board-soft', { total }) : `${total}`;
