/**
 * Finds the misses that remove the most words from a set. A miss is one number that packs its symbol and the count of
 * words removed, so it sorts fast.
 */
import { lowestSymbol, SIGNATURE_BITS } from './signature.ts';
import type { WordSet, PositionSubsets } from './word-sets.ts';

/** Misses in descending order of count. Those that remove no word are left out. */
export type Misses = readonly number[];

export const symbolOf = (miss: number): number => miss & (SIGNATURE_BITS - 1);
export const countOf = (miss: number): number => miss >> 5;

function insert(misses: number[], symbol: number, count: number): void {
  if (count === 0) return;
  const miss = count * SIGNATURE_BITS + symbol;
  let at = misses.length;
  for (; at > 0 && misses[at - 1] < miss; at--) misses[at] = misses[at - 1];
  misses[at] = miss;
}

/** An upper bound on the words that `budget` of the misses remove together. */
export function reachOf(misses: Misses, budget: number): number {
  let reach = 0;
  for (let i = 0; i < budget && i < misses.length; i++) reach += countOf(misses[i]);
  return reach;
}

export function bestMisses(sets: PositionSubsets, words: WordSet, symbols: number): Misses {
  const misses: number[] = [];
  for (let rest = symbols; rest !== 0; rest &= rest - 1) {
    insert(misses, lowestSymbol(rest), sets.holders(words, lowestSymbol(rest)));
  }
  return misses;
}

/**
 * Like `bestMisses`, but reuses the `earlier` result for a superset of `words`. Counts can only fall, so it stops at
 * the first symbol too rare to be among `budget` misses that remove `gap` words.
 */
export function recounted(
  sets: PositionSubsets,
  words: WordSet,
  symbols: number,
  earlier: Misses,
  budget: number,
  gap: number,
): Misses {
  const misses: number[] = [];
  for (let next = 0; next < earlier.length; next++) {
    const symbol = symbolOf(earlier[next]);
    if ((symbols & (1 << symbol)) === 0) continue;
    const ceiling = countOf(earlier[next]);
    let reach = budget * ceiling;
    for (let i = 0; reach < gap && i < budget - 1 && i < misses.length; i++) {
      reach += Math.max(0, countOf(misses[i]) - ceiling);
    }
    if (reach < gap) break;
    insert(misses, symbol, sets.holders(words, symbol));
  }
  return misses;
}
