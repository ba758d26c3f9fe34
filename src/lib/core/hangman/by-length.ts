/** The optimal and the greedy value of each dictionary in a word list. */
import { bounds, type Bounds } from '../bounds.ts';
import { wordLength, type Dictionary } from '../words/dictionary.ts';
import type { Ties } from './greedy.ts';
import { solve, type Solution } from './solver.ts';

export interface LengthValues {
  /** The word length. */
  readonly at: number;
  readonly optimal: Solution;
  readonly greedy: Bounds;
}

/** Seconds for each search in each round. Every length gets a quick look before a hard one gets longer. */
const ROUNDS = [0.05, 0.5, 3, 15];

/** Yields the values after each search. `first` is the length that is looked at before the others. */
export function* valuesByLength(
  dictionaries: readonly Dictionary[],
  ties: Ties,
  first?: number,
): Generator<LengthValues[]> {
  const values: LengthValues[] = [];
  const urgency = (i: number) => (wordLength(dictionaries[i]) === first ? Infinity : i);
  for (const timeLimit of ROUNDS) {
    for (const i of [...dictionaries.keys()].sort((a, b) => urgency(b) - urgency(a))) {
      const [dictionary, known] = [dictionaries[i], values[i]];
      if (known?.optimal.exact && known.greedy.exact) continue;
      // A new solver for each search keeps memory under one cap, and makes `states` count the whole proof.
      const optimal = known?.optimal.exact ? known.optimal : solve(dictionary, { timeLimit });
      const greedy = known?.greedy.exact
        ? known.greedy
        : solve(dictionary, { setter: 'greedy', ties, timeLimit });
      values[i] = {
        at: wordLength(dictionary),
        optimal,
        greedy: bounds(greedy.lower, Math.min(greedy.upper, optimal.upper)),
      };
      yield values.filter(Boolean);
    }
  }
}

/** Section 6: Equation 2 needs at most σ · n · 2^σ · 2^k table cells, for the σ symbols that occur. */
export function fixedParameterBound(dictionary: Dictionary) {
  const sigma = new Set(dictionary.words.flat()).size;
  const [n, k] = [dictionary.words.length, wordLength(dictionary)];
  return { sigma, n, k, cells: BigInt(sigma * n) << BigInt(sigma + k) };
}
