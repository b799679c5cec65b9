/** The procedure of docs/programmers/deals.md. The hash is a library's: plain HTTP has no `crypto.subtle`. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const LARGEST = 2n ** 64n - 1n;

export type Odds = readonly (readonly [outcome: string, weight: number])[];

export const commitmentOf = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

export const dealKey = (secret: string, contributions: readonly string[]): Uint8Array =>
  sha256(concatBytes(utf8ToBytes('parlour-deal-1'), ...[secret, ...contributions].map(hexToBytes)));

export function ticket(key: Uint8Array, index: number, total: number): number {
  const limit = LARGEST - (LARGEST % BigInt(total));
  for (let attempt = 0; ; attempt++) {
    const counters = new DataView(new ArrayBuffer(8));
    counters.setUint32(0, index);
    counters.setUint32(4, attempt);
    const hash = sha256(concatBytes(key, new Uint8Array(counters.buffer)));
    const number = new DataView(hash.buffer, hash.byteOffset).getBigUint64(0);
    if (number < limit) return Number(number % BigInt(total));
  }
}

/** The outcome of draw number `index`. */
export function outcome(key: Uint8Array, index: number, odds: Odds): string | undefined {
  const total = odds.reduce((sum, [, weight]) => sum + weight, 0);
  let left = ticket(key, index, total);
  return odds.find(([, weight]) => (left -= weight) < 0)?.[0];
}
