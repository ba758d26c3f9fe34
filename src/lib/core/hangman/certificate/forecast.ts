/**
 * Estimates how large a certificate will grow, since actually reaching a size limit takes minutes. The estimates
 * count steps and use a fixed seed, so every machine refuses the same dictionaries.
 */
import { InputError } from '../../input-error.ts';
import { seededRandom } from '../../random.ts';
import { allWords, wordLength, type Dictionary } from '../../words/dictionary.ts';
import type { Ties } from '../greedy.ts';
import { GreedySearch } from '../search/greedy-search.ts';
import type { Position } from '../search/word-index.ts';

/** The certificate has not passed a size limit yet, but is expected to. */
export class ExpectedTooLarge extends InputError {
  constructor(what: string) {
    super(`${what} That is only an estimate: give a time limit to try anyway.`);
  }
}

/** A choice in the setter's strategy whose options are still being worked out. */
export interface OpenChoice {
  readonly options: number;
  /** How many guesses no option answers yet. */
  readonly unanswered: number;
}

/** Later options reuse much of the first. On English words a whole choice costs 2 to 4 times its first option. */
const MOST_TIMES_THE_FIRST = 5;

/**
 * Estimates the fraction of the setter's strategy that is done, from the open choices (outermost first) and the
 * fraction done of the current proof.
 */
export function partDone(choices: readonly OpenChoice[], ofProof: number): number {
  return choices.reduceRight((inner, { options, unanswered }) => {
    // An option answers about two guesses.
    const expected = options + 1 + (unanswered - 1) / 2;
    return (options + inner) / (options === 0 ? Math.min(expected, MOST_TIMES_THE_FIRST) : expected);
  }, ofProof);
}

const MOST_LINES = 300;
const MOST_SYMBOLS_SAMPLED = 30_000_000;

/**
 * Estimates how many symbols `checkGreedy` will read, by Knuth's method of sampling random sequences of guesses. The
 * checker reads each position once, so the count at depth d is divided by the d! orders that might reach it. The
 * estimate therefore errs low.
 */
export function symbolsToCheck(dictionary: Dictionary, misses: number, ties: Ties): number {
  const search = new GreedySearch(dictionary, ties, 0);
  const random = seededRandom(1);
  let [lines, sampled, total] = [0, 0, 0];
  for (; lines < MOST_LINES && sampled < MOST_SYMBOLS_SAMPLED; lines++) {
    let words: Position = allWords(dictionary);
    for (let wanted = misses, depth = 1, alike = 1; wanted > 0 && words.length > wanted; depth++) {
      const symbols = words.length * wordLength(dictionary);
      sampled += symbols;
      total += alike * symbols;
      const { guesses, holders, largestHits } = search.index.survey(words);
      if (holders[0] * (wanted + 1) <= words.length) break;
      alike *= guesses.length / depth;
      const i = Math.floor(random() * guesses.length);
      if (words.length - holders[i] < largestHits[i])
        [words] = search.keptHits(words, guesses[i], largestHits[i]);
      else [words, wanted] = [search.index.miss(words, guesses[i]), wanted - 1];
    }
  }
  return total / lines;
}
