/** House rules as the coach's pages keep them in their address, spelt as the set-up page spells them. */
import type { GameInfo } from '../generated/protocol';
import { type Draft, readDraft, type Rules } from '../setup/draft';

export type Choice = Pick<Draft, 'preset' | 'changes'>;

export function choiceOf(query: URLSearchParams, info: GameInfo): Choice {
  const { preset, changes } = readDraft(query, info);
  return { preset, changes };
}

export const valuesOf = ({ preset, changes }: Choice, info: GameInfo): Rules => ({
  ...info.presets.find(({ name }) => name === preset)?.rules,
  ...changes,
});

/** The preset that is nearest to some values, and how they differ from it. */
export function choiceFor(values: Rules, info: GameInfo): Choice {
  const choices = info.presets.map(({ name, rules }) => ({
    preset: name,
    changes: Object.fromEntries(Object.entries(values).filter(([key, value]) => rules[key] !== value)),
  }));
  const size = ({ changes }: Choice) => Object.keys(changes).length;
  return choices.reduce((best, choice) => (size(choice) < size(best) ? choice : best));
}

/** A query of these rules and those `fields` that are not empty. */
export function queryOf(
  { preset, changes }: Choice,
  fields: Record<string, string | null | undefined>,
): URLSearchParams {
  return new URLSearchParams([
    ...Object.entries({ ...fields, preset }).flatMap(([name, value]) => (value ? [[name, value]] : [])),
    ...Object.entries(changes).map(([key, value]) => [`rule.${key}`, String(value)]),
  ]);
}
