/** Theorem 1: dictionaries on which greedy forces no miss and the optimal setter forces m. */
import type { Dictionary } from '../words/dictionary.ts';
import { InputError } from '../input-error.ts';

/**
 * a, b and c are the paper's α, β and γ. After z come Greek and Cyrillic letters that look like no Latin one,
 * then accented letters. All are lower case, and unchanged by case folding and by NFC.
 */
const LETTERS = [
  ...'abcdefghijklmnopqrstuvwxyz',
  ...'δζθλξπσφψω',
  ...'бджилцчшщэюя',
  ...'æðþœ',
  ...'àáâãäåçèéêëìíîïñòóôõöøùúûüýÿ',
  ...'āăąćčďēėęěğīłńňōőŕřśšťūůűźżž',
];

export const MAX_M = 100;

/**
 * Builds m + 1 words that start with a and continue with a mix of b and c, and m words that each repeat a letter of
 * their own.
 */
export function adversarialFamily(m: number): Dictionary {
  if (!Number.isInteger(m) || m < 1 || m > MAX_M) {
    throw new InputError(`m must be a whole number from 1 to ${MAX_M}, not ${m}.`);
  }
  // The endings of all b and of all c are not allowed, so k ≥ 1 + lg(m + 3). The paper has m + 1 here.
  const k = 1 + Math.ceil(Math.log2(m + 3));
  const bait = Array.from({ length: m + 1 }, (_, i) => {
    const bits = [...(i + 1).toString(2).padStart(k - 1, '0')];
    return [0, ...bits.map((bit) => 1 + Number(bit))];
  });
  const repeats = Array.from({ length: m }, (_, i) => Array<number>(k).fill(3 + i));
  return { symbols: LETTERS.slice(0, m + 3), words: [...bait, ...repeats] };
}

/**
 * The least m ≥ 1 with c · greedy + b < optimal. By Theorem 1 greedy is 0 and optimal is m, so c never matters. The
 * answer may exceed MAX_M.
 */
export function defeatingM(c: number, b: number): number {
  if (!Number.isFinite(c) || !Number.isFinite(b)) throw new InputError('c and b must be numbers.');
  return Math.max(1, Math.floor(b) + 1);
}
