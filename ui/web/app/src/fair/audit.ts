import type { GameKind } from '../generated/any';
import type { RuleValue } from '../generated/game';
import { commitmentOf, dealKey, outcome } from './procedure';
import { SOURCES, type Source } from './sources';

/** The parts of a record that the check reads; see docs/programmers/records.md. */
export interface GameRecord {
  game: GameKind;
  rules: Record<string, RuleValue>;
  steps: Step[];
}

export type Step =
  | { type: 'commit'; commitment: string }
  | { type: 'contribute'; randomness: string }
  | { type: 'deal' }
  | { type: 'reveal'; secret: string }
  | { type: 'chance'; outcome: string }
  | { type: 'act'; action: string }
  | { type: 'join' | 'leave' | 'mark' | 'stand-in' | 'sit-out' | 'return' | 'abandon' };

/** What this browser knows for itself. */
export interface Evidence {
  commitments: readonly string[];
  pieces: readonly string[];
  contributionTo(commitment: string): string | undefined;
}

export interface Audit {
  fault?: 'secret' | 'draw' | 'record';
  deals: number;
  /** The deals that hold this browser's randomness. */
  shared: number;
  draws: number;
  /** The draws that were worked out again here, and came out the same. */
  proven: number;
}

interface Deal {
  commitment: string;
  contributions: string[];
  secret?: string;
  draws: { outcome: string; action: string | undefined }[];
}

/** Checks a finished game's record against the secrets in it, and against what the table showed. */
export function audit(record: GameRecord, evidence: Evidence): Audit {
  const found: Audit = { deals: 0, shared: 0, draws: 0, proven: 0 };
  const deals = splitDeals(record.steps);
  const source = SOURCES[record.game];
  if (!deals?.every(isHex) || !source || !agrees(record.steps, evidence))
    return { ...found, fault: 'record' };
  for (const deal of deals) {
    const fault = checkDeal(deal, source(record.rules), found);
    if (fault) return { ...found, fault };
    found.deals++;
    if (deal.contributions.includes(evidence.contributionTo(deal.commitment) ?? '')) found.shared++;
  }
  return found;
}

const isHex = ({ secret, contributions }: Deal) =>
  [...contributions, ...(secret ? [secret] : [])].every((bytes) => /^[0-9a-f]{64}$/.test(bytes));

function checkDeal({ secret, commitment, contributions, draws }: Deal, source: Source, found: Audit) {
  if (!secret || commitmentOf(secret) !== commitment) return 'secret';
  const key = dealKey(secret, contributions);
  for (const [index, draw] of draws.entries()) {
    const odds = source(draw.outcome, draw.action);
    found.draws++;
    if (!odds) continue;
    if (outcome(key, index, odds) !== draw.outcome) return 'draw';
    found.proven++;
  }
  return undefined;
}

/** The deals that began, or nothing if the steps are out of order. */
function splitDeals(steps: readonly Step[]): Deal[] | undefined {
  const begun: Deal[] = [];
  let next: Deal | undefined;
  let action: string | undefined;
  for (const step of steps) {
    const current = begun.at(-1)?.secret ? undefined : begun.at(-1);
    if (step.type === 'act') action = step.action;
    else if (step.type === 'commit' && !next)
      next = { commitment: step.commitment, contributions: [], draws: [] };
    else if (step.type === 'contribute' && next) next.contributions.push(step.randomness);
    else if (step.type === 'chance' && current) current.draws.push({ outcome: step.outcome, action });
    else if (step.type === 'reveal' && current) current.secret = step.secret;
    else if (step.type === 'deal' && next && !current) {
      begun.push(next);
      next = undefined;
    } else if (['commit', 'contribute', 'chance', 'reveal', 'deal'].includes(step.type)) return undefined;
  }
  return begun;
}

/** Whether the record holds every commitment, card and die that the table showed. */
function agrees(steps: readonly Step[], evidence: Evidence): boolean {
  const recorded = new Map<string, number>();
  const count = (text: string, change: number) => recorded.set(text, (recorded.get(text) ?? 0) + change);
  for (const step of steps) {
    if (step.type === 'commit') count(step.commitment, 1);
    if (step.type === 'chance') count(step.outcome, 1);
  }
  for (const shown of [...evidence.commitments, ...evidence.pieces]) count(shown, -1);
  return [...recorded.values()].every((left) => left >= 0);
}
