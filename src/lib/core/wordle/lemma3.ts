/**
 * Lemma 3: guessing feasible words wins within σ guesses, since each guess rules out one symbol at every position
 * that is not green.
 */
import { range } from 'd3-array';
import { wordLength, type Dictionary } from '../words/dictionary.ts';
import type { WordleGame } from './game.ts';
import { GREEN } from './marking.ts';

/** The symbols that occur in some word. Their number is σ. */
export const alphabetOf = ({ words }: Dictionary): number[] =>
  [...new Set(words.flat())].sort((a, b) => a - b);

/** All σ^k words over a, b, c, … */
export function everyString(sigma: number, length: number): Dictionary {
  const digit = (w: number, p: number) => Math.floor(w / sigma ** (length - 1 - p)) % sigma;
  return {
    symbols: range(sigma).map((symbol) => String.fromCharCode(97 + symbol)),
    words: range(sigma ** length).map((w) => range(length).map((p) => digit(w, p))),
  };
}

/** What is known of one position. */
export interface Stock {
  /** The symbols that were tried here without turning green, one for each turn. Feasible guesses never repeat one. */
  readonly usedUp: readonly number[];
  readonly green?: number;
  /**
   * The symbols that some feasible word has here. They may be fewer than the untried ones, but the lemma does not
   * rely on that.
   */
  readonly possible: ReadonlySet<number>;
}

export function stocksOf({ dictionary, turns, words }: WordleGame): Stock[] {
  return range(wordLength(dictionary)).map((p) => {
    const tried = (isGreen: boolean) =>
      turns
        .filter(({ marking }) => (marking[p] === GREEN) === isGreen)
        .map(({ guess }) => dictionary.words[guess][p]);
    return {
      usedUp: tried(false),
      green: tried(true)[0],
      possible: new Set(words.map((w) => dictionary.words[w][p])),
    };
  });
}
