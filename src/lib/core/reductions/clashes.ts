import { group } from 'd3-array';

/** Several words with one symbol at one position, so that a hit there does not name the word. */
export interface Clash {
  /** The position in the word, counted from 0. */
  readonly position: number;
  readonly symbol: number;
  readonly words: readonly number[];
}

export function clashesAmong(words: readonly (readonly number[])[]): Clash[] {
  return (words[0] ?? []).flatMap((_, position) =>
    [...group(words.keys(), (w) => words[w][position])]
      .filter(([, sharing]) => sharing.length > 1)
      .map(([symbol, sharing]) => ({ position, symbol, words: sharing })),
  );
}
