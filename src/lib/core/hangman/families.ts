import type { Dictionary, Word } from '../words/dictionary.ts';

/** The words that hold a guessed symbol at exactly the same positions. */
export interface Family {
  /** Where the symbol stands, ascending and counted from 0. It is empty for a miss. */
  readonly positions: readonly number[];
  /** Indices into the dictionary's words. */
  readonly words: readonly number[];
}

export const isMiss = (reply: { readonly positions: readonly number[] }): boolean =>
  reply.positions.length === 0;

export function positionsOf(word: Word, symbol: number): number[] {
  const positions = [];
  for (let p = 0; p < word.length; p++) if (word[p] === symbol) positions.push(p);
  return positions;
}

/** Splits `words` by where `guess` stands. Families come in the order of their first words. */
export function familiesOf(dictionary: Dictionary, words: readonly number[], guess: number): Family[] {
  const families = new Map<string, { positions: number[]; words: number[] }>();
  for (const w of words) {
    const positions = positionsOf(dictionary.words[w], guess);
    const key = positions.join();
    const family = families.get(key);
    if (family) family.words.push(w);
    else families.set(key, { positions, words: [w] });
  }
  return [...families.values()];
}
