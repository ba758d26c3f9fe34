/** The examples for what follows from Theorem 2. */
import { range } from 'd3';
import { wordsWithout } from '$lib/core/reductions/guesses';
import { wordLength, type Dictionary } from '$lib/core/words/dictionary';

/** The guesses in turn, each with the words that its hit can name after the earlier ones have missed. */
export const planOf = (dictionary: Dictionary, guesses: readonly number[]) =>
  guesses.map((guess, misses) => ({
    guess,
    misses,
    words: wordsWithout(dictionary, guesses.slice(0, misses)).filter((w) =>
      dictionary.words[w].includes(guess),
    ),
  }));

/** Enough that some are free on any graph that fits a slide. */
const NEW_LETTERS = [...'#XYZUVWABCDEFGHIJKLMNOPQRST123456789αβγδεζηθικλμνξπρστυφχψω@%&+=?!'];

/** The two answers to a new letter. A hit leads to the value of `dictionary`, and a miss leads to `d` misses. */
export function firstAnswers(dictionary: Dictionary, d: number) {
  const guess = dictionary.symbols.length;
  const free = NEW_LETTERS.filter((letter) => !dictionary.symbols.includes(letter));
  const symbols = [...dictionary.symbols, ...free.slice(0, d + 1)];
  const repeated = (i: number) => range(wordLength(dictionary) + 1).map(() => guess + 1 + i);
  return {
    guess,
    hit: { symbols, words: dictionary.words.map((word) => [guess, ...word]) },
    miss: { symbols, words: range(d).map(repeated) },
  };
}
