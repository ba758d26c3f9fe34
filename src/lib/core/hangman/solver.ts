/**
 * Computes the same W as Equations 1 and 2 in value.ts, but fast; a property test checks that the two agree. Game
 * search tries one budget after another, helped by hitting sets against the optimal setter and by sets of misses
 * against greedy. All these methods are exact, and take exponential time at worst, as Theorem 2 leads us to expect.
 * See docs/solver.md.
 */
import { bounds, type Bounds, type Watch } from '../bounds.ts';
import { Clock } from '../clock.ts';
import type { OwnSetter } from './own-setter.ts';
import { allWords, type Dictionary } from '../words/dictionary.ts';
import type { Ties } from './greedy.ts';
import { isDecided, record, type BudgetSearch, type GameSearch, type Tactic } from './search/game-search.ts';
import { GreedySearch } from './search/greedy-search.ts';
import { disjointWords, HittingSetSearch, isSparse } from './search/hitting-sets.ts';
import { MissSetSearch } from './search/miss-sets.ts';
import { OptimalSearch } from './search/optimal-search.ts';
import { RuleSearch } from './search/rule-search.ts';
import { SIGNATURE_BITS } from './search/signature.ts';
import { MEMORY_CAP_BYTES, type PositionBounds } from './search/table.ts';
import type { Position, Survey } from './search/word-index.ts';

export { MEMORY_CAP_BYTES };

export interface SolveOptions<Rule = never> {
  /** The setter to play against. The default is the optimal one. */
  setter?: 'optimal' | 'greedy' | Rule;
  /** Greedy's tie rule. The default is alphabetical. */
  ties?: Ties;
  /**
   * Use game search alone, without bounds from covers or sets of misses. A result that agrees with γ is then
   * independent evidence for the reduction.
   */
  plain?: boolean;
}

export interface Solution extends Bounds {
  /** How many states this call searched, not counting those that earlier calls had settled. */
  states: number;
}

export interface HangmanPlan extends Solution {
  /** A guess after which the guesser misses at most `upper` times in all. Absent when one word is left. */
  guess: number | undefined;
}

export interface Approach extends Watch {
  /**
   * When several solvers search one position at once, this says which of them this one is, so that each uses
   * different tactics.
   */
  readonly share?: Share;
}

export interface Share {
  readonly index: number;
  readonly count: number;
}

/** With fewer words than this, searching is quicker than computing a bound. */
const FEWEST_WORDS_TO_BOUND = 8;

/** The searches for the lower and the upper bound take turns, each surveying this many words at a time. */
const EFFORT_PER_TURN = 20_000;

/**
 * For each state that `MissSetSearch` visits, game search gets this much effort, which is about a twentieth of the
 * time.
 */
const EFFORT_PER_STATE = 8;

/** The search against greedy keeps two tables, so each gets half of the memory. */
const GREEDY_TABLE_BYTES = MEMORY_CAP_BYTES / 2;

/** What is known with no search: each miss rules out a word and a symbol. */
export const unsearched = ({ words, symbols }: Dictionary): Solution => ({
  ...bounds(0, Math.max(0, Math.min(words.length, symbols.length) - 1)),
  states: 0,
});

/** Solves positions of one dictionary, and remembers what it has proved. */
export class HangmanSolver {
  readonly dictionary: Dictionary;
  readonly ties: Ties;
  /** The setter that its values assume: the optimal one, greedy with this tie rule, or a user's. */
  readonly opponent: 'optimal' | Ties | OwnSetter;
  readonly #plain: boolean;
  #builtSearch: GameSearch | undefined;
  #proved: Solution;

  constructor(
    dictionary: Dictionary,
    { setter = 'optimal', ties = 'alphabetical', plain = false }: SolveOptions<OwnSetter> = {},
  ) {
    this.dictionary = dictionary;
    this.ties = ties;
    this.opponent = setter === 'greedy' ? ties : setter;
    this.#plain = plain;
    this.#proved = unsearched(dictionary);
  }

  /** Built when first needed, so that the time it takes counts towards a search's limit. */
  get #search(): GameSearch {
    const { dictionary, opponent } = this;
    if (opponent === 'optimal') return (this.#builtSearch ??= new OptimalSearch(dictionary, this.#plain));
    return (this.#builtSearch ??=
      typeof opponent === 'string'
        ? new GreedySearch(dictionary, opponent, GREEDY_TABLE_BYTES)
        : new RuleSearch(dictionary, opponent));
  }

  /** The last bounds found for the whole dictionary. They are true even if that search was cut off. */
  get proved(): Solution {
    return this.#proved;
  }

  /** The misses still to come when `words` are left. By default, all the words are left. */
  value(words?: readonly number[], watch?: Approach): Solution {
    const { lower, upper, exact, states } = this.plan(words, watch);
    return { lower, upper, exact, states };
  }

  /** The value, and a guess that achieves it. */
  plan(words?: readonly number[], { timeLimit, onProgress, share }: Approach = {}): HangmanPlan {
    const position = words?.toSorted((a, b) => a - b) ?? allWords(this.dictionary);
    if (position.length <= 1) return { ...bounds(0, 0), states: 0, guess: undefined };
    const clock = new Clock(timeLimit);
    const survey = this.#search.index.survey(position);
    const entry = this.#search.enter(position, survey);
    const keep = (found: Bounds) => {
      if (position.length === this.dictionary.words.length) this.#proved = { ...found, states: clock.states };
    };
    if (entry.lower < entry.upper) {
      const report = reporter(entry, (found) => {
        keep(found);
        onProgress?.(found);
      });
      clock.run(() => this.#narrow(position, survey, entry, clock, report, share));
      this.#search.leave(position, survey, entry);
    }
    const { lower, upper, guess = survey.guesses[0] } = entry;
    keep(bounds(lower, upper));
    return { lower, upper, exact: lower === upper, states: clock.states, guess };
  }

  #narrow(
    words: Position,
    survey: Survey,
    entry: PositionBounds,
    clock: Clock,
    report: () => void,
    share?: Share,
  ): void {
    const search = this.#search;
    if (!this.#plain && search instanceof OptimalSearch && words.length >= FEWEST_WORDS_TO_BOUND) {
      if (isSparse(words, survey))
        return new HittingSetSearch(search, words, survey, clock).solve(entry, report);
      entry.lower = Math.max(entry.lower, disjointWords(search.index, words, survey) - 1);
    }
    report();
    let attempts: BudgetSearch[] = [];
    const takeTurn = (tactic: Tactic, isRising: boolean, effort: number) => {
      while (effort > 0 && entry.lower < entry.upper) {
        const budget = isRising ? entry.lower : entry.upper - 1;
        attempts = attempts.filter((attempt) => !isDecided(entry, attempt.budget));
        let attempt = attempts.find((each) => each.budget === budget && each.tactic === tactic);
        if (!attempt) attempts.push((attempt = search.attempt(words, survey, budget, entry, tactic)));
        effort = search.advance(attempt, clock, effort);
        report();
      }
    };
    const usesMissSets =
      !this.#plain && search instanceof GreedySearch && this.dictionary.symbols.length <= SIGNATURE_BITS;
    const isRacing = share && share.count > 1;
    const tactics = isRacing ? [search.tactics[share.index % search.tactics.length]] : search.tactics;
    let missSets: MissSetSearch | undefined;
    while (entry.lower < entry.upper) {
      // Low and high budgets and all tactics take turns, since budgets far from the value are quick to decide and no
      // tactic suits every position.
      for (const tactic of tactics) {
        takeTurn(tactic, true, EFFORT_PER_TURN);
        takeTurn(tactic, false, EFFORT_PER_TURN);
      }
      if (!usesMissSets || entry.lower === entry.upper) continue;
      // `MissSetSearch` is much quicker at proving a budget too small, but game search is quicker at winning with a
      // large one.
      missSets ??= new MissSetSearch(search, clock, GREEDY_TABLE_BYTES);
      const { states } = clock;
      record(entry, entry.lower, missSets.winningGuess(words, entry.lower));
      report();
      takeTurn(search.tactics[0], false, EFFORT_PER_STATE * (clock.states - states));
    }
  }
}

/** Passes on the entry's bounds, or a better upper bound, whenever they have narrowed. */
function reporter(entry: PositionBounds, onProgress: Watch['onProgress']): (upper?: number) => void {
  let last = bounds(-1, Infinity);
  return (upper = Infinity) => {
    const next = bounds(entry.lower, Math.min(entry.upper, upper, last.upper));
    if (next.lower > last.lower || next.upper < last.upper) onProgress?.((last = next));
  };
}

export function solve(dictionary: Dictionary, options: SolveOptions<OwnSetter> & Watch = {}): Solution {
  const solver = new HangmanSolver(dictionary, options);
  return new Clock(options.timeLimit).enforce(() => solver.value(undefined, options)) ?? solver.proved;
}
