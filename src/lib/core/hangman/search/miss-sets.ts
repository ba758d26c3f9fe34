/**
 * A search against greedy that works with sets of misses, not sequences. Between two hits, the order of the guesses
 * decides whether greedy answers them with misses, but not which words are left. So for each hit that might come
 * next, the search lists the sets of misses after which greedy would choose it, and looks for an order only when a
 * set would win. It needs an alphabet of at most 32 symbols, which also keeps the recursion shallow.
 */
import { sort } from 'd3-array';
import type { Clock } from '../../clock.ts';
import { allWords } from '../../words/dictionary.ts';
import { bestMisses, countOf, reachOf, symbolOf } from './best-misses.ts';
import { record } from './game-search.ts';
import type { GreedySearch } from './greedy-search.ts';
import { MissOrder } from './miss-order.ts';
import { Race, type Next } from './race.ts';
import { SIGNATURE_BITS } from './signature.ts';
import { NONE, PositionTable } from './table.ts';
import type { Position } from './word-index.ts';
import { PositionSubsets, type WordSet } from './word-sets.ts';

// An outcome is a winning guess, or one of these.
const ANY_GUESS_WINS = SIGNATURE_BITS;
const LOST = -1;
/**
 * The position is lost even if the misses before the next hit could come in any order. It then stays lost after one
 * more miss.
 */
const HOPELESS = -2;

/** The search for the misses that lead from a position to the next hit. */
interface Run {
  readonly sets: PositionSubsets;
  /** Every symbol that splits the position, and perhaps some that all its words hold alike. */
  readonly open: number;
  order?: MissOrder;
  outcome: number;
}

/** Solves one position and those that can be reached from it. */
export class MissSetSearch {
  readonly #game: GreedySearch;
  readonly #clock: Clock;
  readonly #table: PositionTable;
  /**
   * Sorting by this puts words with the same frequent symbols together, so that a miss empties whole blocks of a
   * `WordSet`.
   */
  readonly #rank: (w: number) => number;

  constructor(game: GreedySearch, clock: Clock, memoryCap: number) {
    const { index, dictionary } = game;
    const commonest = index.survey(allWords(dictionary)).guesses;
    this.#rank = (w) =>
      commonest.reduce((rank, symbol) => 2 * rank + ((index.signatures[w] >>> symbol) & 1), 0);
    this.#game = game;
    this.#clock = clock;
    this.#table = new PositionTable(SIGNATURE_BITS, memoryCap);
  }

  /** A guess that wins within `budget`, if there is one. */
  winningGuess(words: Position, budget: number): number | undefined {
    const { guesses, open } = this.#game.index.survey(words);
    const ranks = words.map(this.#rank);
    const sorted = sort(words.keys(), (i) => ranks[i]).map((i) => words[i]);
    const outcome = this.#judge(sorted, open[0], budget);
    if (outcome === ANY_GUESS_WINS) return guesses[0];
    return outcome < 0 ? undefined : outcome;
  }

  /** Returns the outcome of a position. `unsettled` must include every symbol on which the words differ. */
  #judge(words: Position, unsettled: number, budget: number): number {
    if (budget < 0) return HOPELESS;
    if (words.length - 1 <= budget) return ANY_GUESS_WINS;
    const { index } = this.#game;
    this.#clock.visit(words.length + SIGNATURE_BITS);
    const open = unsettled & index.symbolsIn(words);
    // Each position has two rows in the table: one for the budgets at which it is `HOPELESS`, and one for its
    // ordinary bounds.
    const [hopelessRow, ordinaryRow, name] = [2 * words[0], 2 * words[0] + 1, [open]];
    if (this.#table.wins(hopelessRow, name, NONE, budget) === false) return HOPELESS;
    const entry = this.#table.read(ordinaryRow, name, {
      lower: 0,
      upper: words.length - 1,
      guess: undefined,
    });
    if (budget < entry.lower) return LOST;
    if (budget >= entry.upper) return entry.guess ?? ANY_GUESS_WINS;
    const run: Run = { sets: new PositionSubsets(index, words), open, outcome: HOPELESS };
    record(entry, budget, this.#wins(run, budget) ? run.outcome : undefined);
    this.#table.write(run.outcome === HOPELESS ? hopelessRow : ordinaryRow, name, NONE, entry);
    return run.outcome;
  }

  /** Says whether some set of misses followed by a hit wins within `budget`. */
  #wins(run: Run, budget: number): boolean {
    const { sets, open } = run;
    const guesses = bestMisses(sets, sets.all, open);
    const reach = reachOf(guesses, budget);
    for (const guess of guesses) {
      // Even the best misses cannot shrink this guess's miss to the size of a hit. Later guesses are rarer still.
      if (2 * countOf(guess) + reach < sets.all.size) break;
      const race = new Race(sets, symbolOf(guess), this.#game, this.#clock);
      if (race.run(open, budget, (missed, hit, left) => this.#tryHit(run, race, missed, hit, left)))
        return true;
    }
    return false;
  }

  /**
   * Tests whether the guesser wins by missing with the symbols `missed`, in some order, after which greedy keeps
   * `hit`.
   */
  #tryHit(run: Run, race: Race, missed: number, hit: WordSet, budget: number): Next {
    const { sets, open } = run;
    const { guess } = race;
    const judge = (words: WordSet, left: number) => this.#judge(sets.list(words), open & ~(1 << guess), left);
    const outcome = judge(hit, budget);
    if (outcome < 0) return outcome === HOPELESS ? 'skip' : 'extend';
    // Under the tie rule `any`, the setter may keep any family of the same size, so those must be won too.
    const wins = (left: number) =>
      this.#game.ties !== 'any'
        ? judge(hit, left) >= 0
        : race.families.every((family) => {
            const words = sets.without(family, missed);
            return words.size < hit.size || judge(words, family === race.miss ? left - 1 : left) >= 0;
          });
    if (!wins(budget)) return 'extend';
    run.outcome = missed === 0 ? guess : this.#opening(run, missed, budget, wins);
    return run.outcome === LOST ? 'extend' : 'stop';
  }

  /**
   * Looks for an order in which greedy answers all of `missed` with misses, and returns its first guess. It may add
   * misses on symbols that no remaining word holds, as long as `wins` accepts the budget that is left.
   */
  #opening(run: Run, missed: number, budget: number, wins: (left: number) => boolean): number {
    const { index, ties } = this.#game;
    const { sets, open } = run;
    run.order ??= new MissOrder(sets, ties !== 'any', this.#clock);
    const idle = open & ~missed & ~index.symbolsIn(sets.list(sets.without(sets.all, missed)));
    for (let extras = 0; extras <= budget && (extras === 0 || wins(budget - extras)); extras++) {
      const guess = run.order.opening(missed, idle, extras);
      if (guess !== undefined) return guess;
    }
    return LOST;
  }
}
