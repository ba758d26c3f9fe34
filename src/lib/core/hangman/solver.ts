/**
 * The value W of a dictionary: Equation 2 against the optimal setter, Equation 1 against greedy. Budgets are
 * tried in turn by game search, or by hitting sets where few words share a symbol. Both are exact, and take
 * exponential time at worst, as Theorem 2 leads us to expect. The table keeps within MEMORY_CAP_BYTES.
 */
import { bounds, type Bounds, type Watch } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { allWords, type Dictionary } from './dictionary.ts';
import type { Ties } from './greedy.ts';
import { GameSearch } from './search/game-search.ts';
import { disjointWords, HittingSetSearch, isSparse } from './search/hitting-sets.ts';
import type { Entry } from './search/table.ts';
import type { Position, Survey } from './search/word-index.ts';

export { MEMORY_CAP_BYTES } from './search/table.ts';

export interface SolveOptions {
  /** Optimal unless given. */
  setter?: 'optimal' | 'greedy';
  /** Greedy's tie rule, alphabetical unless given. */
  ties?: Ties;
  /** Game search alone, without hitting sets, so that agreement with γ is evidence. */
  plain?: boolean;
}

export interface Solution extends Bounds {
  /** How many states this call searched. What earlier calls proved is free. */
  states: number;
}

export interface Plan extends Solution {
  /** A guess after which the guesser misses at most `upper` times in all. Absent when one word is left. */
  guess: number | undefined;
}

/** Below this many words, game search ends sooner than a bound is computed. */
const FEWEST_WORDS_TO_BOUND = 8;

/** Solves positions of one dictionary, and remembers what it has proved. */
export class HangmanSolver {
  readonly dictionary: Dictionary;
  readonly ties: Ties;
  readonly #usesHittingSets: boolean;
  readonly #search: GameSearch;

  constructor(dictionary: Dictionary, { setter, ties = 'alphabetical', plain }: SolveOptions = {}) {
    this.dictionary = dictionary;
    this.ties = ties;
    this.#usesHittingSets = setter !== 'greedy' && !plain;
    this.#search = new GameSearch(dictionary, setter === 'greedy' ? ties : undefined);
  }

  /** The misses still to come when `words` are left: all of them, unless given. */
  value(words?: readonly number[], watch?: Watch): Solution {
    const { lower, upper, exact, states } = this.plan(words, watch);
    return { lower, upper, exact, states };
  }

  /** The value, and a guess that achieves it. */
  plan(words?: readonly number[], { timeLimit, onProgress }: Watch = {}): Plan {
    const position = words?.toSorted((a, b) => a - b) ?? allWords(this.dictionary);
    if (position.length <= 1) return { ...bounds(0, 0), states: 0, guess: undefined };
    const clock = new Clock(timeLimit);
    const entry = this.#search.table.entry(position);
    const survey = this.#search.index.survey(position);
    // Each useful guess is made at most once, and the last cannot miss.
    if (survey.guesses.length <= entry.upper) {
      entry.upper = survey.guesses.length - 1;
      entry.guess = undefined;
    }
    if (entry.lower < entry.upper) {
      clock.run(() => this.#narrow(position, survey, entry, clock, reporter(entry, onProgress)));
    }
    const { lower, upper, guess = survey.guesses[0] } = entry;
    return { lower, upper, exact: lower === upper, states: clock.states, guess };
  }

  #narrow(words: Position, survey: Survey, entry: Entry, clock: Clock, report: () => void): void {
    if (this.#usesHittingSets && words.length >= FEWEST_WORDS_TO_BOUND) {
      if (isSparse(words, survey)) {
        return new HittingSetSearch(this.#search, words, survey, clock).solve(entry, report);
      }
      entry.lower = Math.max(entry.lower, disjointWords(this.#search.index, words, survey) - 1);
    }
    report();
    while (entry.lower < entry.upper) {
      this.#search.decide(words, entry.lower, entry, clock);
      report();
    }
  }
}

/** Passes on the entry's bounds, or a better upper bound, whenever they have narrowed. */
function reporter(entry: Entry, onProgress: Watch['onProgress']): (upper?: number) => void {
  let last = bounds(-1, Infinity);
  return (upper = Infinity) => {
    const next = bounds(entry.lower, Math.min(entry.upper, upper, last.upper));
    if (next.lower > last.lower || next.upper < last.upper) onProgress?.((last = next));
  };
}

export function solve(dictionary: Dictionary, options: SolveOptions & Watch = {}): Solution {
  return new HangmanSolver(dictionary, options).value(undefined, options);
}
