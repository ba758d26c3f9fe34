/**
 * Finds an order of some symbols in which greedy answers each of them with a miss. Sets of symbols are signatures
 * (see signature.ts).
 */
import type { Clock } from '../../clock.ts';
import { lowestSymbol } from './signature.ts';
import type { PositionSubsets } from './word-sets.ts';

/** At most this many sets are remembered as having no such order. */
const MOST_REMEMBERED = 2 ** 16;

export class MissOrder {
  readonly #sets: PositionSubsets;
  /** How many more words the miss must have than every hit, for greedy to keep it. */
  readonly #margin: number;
  readonly #clock: Clock;
  readonly #refused = new Set<number>();

  constructor(sets: PositionSubsets, missWinsTies: boolean, clock: Clock) {
    this.#sets = sets;
    this.#margin = missWinsTies ? 0 : 1;
    this.#clock = clock;
  }

  /**
   * Returns the first guess of an order of `symbols`, with `extras` more symbols chosen from `idle`, in which every
   * guess misses.
   */
  opening(symbols: number, idle: number, extras: number): number | undefined {
    if (extras === 0) return this.#order(symbols);
    for (let rest = idle; rest !== 0; rest &= rest - 1) {
      const guess = this.opening(symbols | (rest & -rest), rest & (rest - 1), extras - 1);
      if (guess !== undefined) return guess;
    }
    return undefined;
  }

  /** Chooses the last guess first, since few words are left then and greedy is likeliest to prefer a hit. */
  #order(symbols: number): number | undefined {
    if (this.#refused.has(symbols)) return undefined;
    const sets = this.#sets;
    this.#clock.visit(sets.all.size);
    // When the last symbol is guessed, only the words that hold none of the other symbols are left.
    const lastWords = sets.withOneAtMost(symbols);
    const largestGranted = sets.without(lastWords, symbols).size - this.#margin;
    for (let rest = symbols; rest !== 0; rest &= rest - 1) {
      const last = lowestSymbol(rest);
      const holders = sets.holders(lastWords, last);
      // Skip a miss that removes no word, since the search also tries the set without it.
      if (holders === 0) continue;
      if (holders > largestGranted && sets.hits(lastWords, last).some(({ size }) => size > largestGranted))
        continue;
      const guess = symbols === 1 << last ? last : this.#order(symbols & ~(1 << last));
      if (guess !== undefined) return guess;
    }
    if (this.#refused.size >= MOST_REMEMBERED) this.#refused.clear();
    this.#refused.add(symbols);
    return undefined;
  }
}
