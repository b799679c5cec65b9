/** The words for one entry of an import. */
import type { Imported } from '../../generated/coach';
import { t } from '../../lib/text.svelte';
import { wordRefusal } from '../../lib/wording';
import { named } from '../names';

type Entry<Type> = Extract<Imported, { type: Type }>;

/** Why a game was left out, and where its fault is. */
export function wordRefused({ number, refusal }: Omit<Entry<'refused'>, 'type'>): string {
  const { line, file } = refusal.args;
  const cause = wordRefusal(refusal);
  const onLine = line ? t('study-refused-line', { line, cause }) : cause;
  return t('study-refused', {
    number,
    cause: file ? t('study-refused-file', { file, cause: onLine }) : onLine,
  });
}

/** An Othello result that the discs beside the names do not show. */
export function wordResult({ game, players, scores, result }: Entry<'game'>): string {
  if (game !== 'othello' || !result) return '';
  const [winner, ...others] = result.winners;
  if (winner === undefined) return t('study-stated-void');
  const [black = 0, white = 0] = scores;
  if (others.length > 0) return black === white ? '' : t('study-stated-draw');
  const leads = winner === 0 ? black > white : white > black;
  const name = named(game, players)[winner]?.name ?? '';
  return leads && result.reason === 'finished'
    ? ''
    : t('study-stated-winner', { name, reason: result.reason });
}
