/**
 * A lower bound from an easier game, in which the optimal setter answers with a miss whenever it can. The guesser
 * must then touch every word, in an order that never leaves a group (see one-symbol-apart.ts) too large for the
 * budget. Positions are not surveyed here, so this is far quicker than game search. It needs an alphabet of at most
 * 32 symbols.
 */
import type { OneSymbolApart } from './one-symbol-apart.ts';
import { bitCount, lowestSymbol } from './signature.ts';
import type { SmallCover } from './small-cover.ts';
import type { Position, Survey, WordIndex } from './word-index.ts';

/** A call gives up after this many steps. Its results are kept, so the next call gets further. */
const MOST_STEPS = 1_000_000;

/** A store of lost positions, keyed by their first word and a signature that includes every symbol that splits them. */
export interface Losses {
  has(first: number, open: number, budget: number): boolean;
  add(first: number, open: number, budget: number): void;
}

export class MissesAlone {
  /** How many steps the last call of `mayWin` took. */
  steps = 0;
  readonly #index: WordIndex;
  readonly #apart: OneSymbolApart;
  readonly #cover: SmallCover;
  readonly #losses: Losses;
  #guesses: readonly number[] = [];
  /**
   * A stack of lists of groups. Each group is two signatures: the symbols that all its words share, and the symbols
   * in which they differ.
   */
  #groups: number[] = [];

  constructor(index: WordIndex, apart: OneSymbolApart, cover: SmallCover, losses: Losses) {
    this.#index = index;
    this.#apart = apart;
    this.#cover = cover;
    this.#losses = losses;
  }

  /** False only if the setter forces more than `budget` misses. */
  mayWin(words: Position, { guesses, open }: Survey, budget: number): boolean {
    this.steps = 0;
    this.#guesses = guesses;
    this.#groups = this.#apart.groupsIn(words);
    return this.#mayWinAfter(words, 0, open[0], budget, 0, this.#groups.length);
  }

  /** Searches the position that is left when the words that hold the symbol in `missed` are removed from `before`. */
  #mayWinAfter(
    before: Position,
    missed: number,
    unguessed: number,
    budget: number,
    from: number,
    to: number,
  ): boolean {
    const groups = this.#groups;
    const { signatures } = this.#index;
    let hopeful = unguessed;
    let end = to;
    this.steps += to - from;
    for (let i = from; i < to; i += 2) {
      if ((groups[i] & missed) !== 0) continue;
      const own = groups[i + 1] & ~missed;
      const forced = bitCount(own) - 1;
      if (forced >= budget) hopeful &= forced > budget ? 0 : groups[i] | own;
      if (hopeful === 0) return false;
      if (forced < 2) continue;
      groups[end++] = groups[i];
      groups[end++] = own;
    }
    let words: Position | undefined;
    for (const guess of this.#guesses) {
      const bit = 1 << guess;
      if ((hopeful & bit) === 0) continue;
      let at = 0;
      while (at < before.length && (signatures[before[at]] & (missed | bit)) !== 0) at++;
      // A symbol that every word holds cannot miss.
      if (at === before.length) return true;
      if (budget === 0 || this.#losses.has(before[at], unguessed & ~bit, budget - 1)) continue;
      // List the position's words only now, since most positions are settled without them.
      if (!words) {
        if (this.steps > MOST_STEPS) return true;
        words = missed === 0 ? before : this.#index.miss(before, lowestSymbol(missed));
        const mayCover = this.#cover.mayCover(words, unguessed, budget + 1);
        this.steps += before.length + this.#cover.steps;
        if (!mayCover) return false;
      }
      if (!words.some((w) => (signatures[w] & bit) !== 0)) continue;
      if (this.#mayWinAfter(words, bit, unguessed & ~bit, budget - 1, to, end)) return true;
      this.#losses.add(before[at], unguessed & ~bit, budget - 1);
    }
    return false;
  }
}
