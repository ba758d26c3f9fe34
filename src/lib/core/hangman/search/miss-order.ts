/** In what order, if any, will greedy answer each of some symbols with a miss? Sets are signatures. */
import type { Clock } from '../../clock.ts';
import { lowestSymbol } from './signature.ts';
import type { Position, WordIndex } from './word-index.ts';

/** Past this many, the sets found to have no order are forgotten. */
const MOST_REMEMBERED = 2 ** 16;

export class MissOrder {
  readonly #index: WordIndex;
  readonly #words: Position;
  /** By how many words the miss must pass every hit. */
  readonly #margin: number;
  readonly #clock: Clock;
  readonly #refused = new Set<number>();

  constructor(index: WordIndex, words: Position, missWinsTies: boolean, clock: Clock) {
    this.#index = index;
    this.#words = words;
    this.#margin = missWinsTies ? 0 : 1;
    this.#clock = clock;
  }

  /** The first guess of an order of `symbols` together with `extras` of the `idle` ones. */
  opening(symbols: number, idle: number, extras: number): number | undefined {
    if (extras === 0) return this.#order(symbols);
    for (let rest = idle; rest !== 0; rest &= rest - 1) {
      const guess = this.opening(symbols | (rest & -rest), rest & (rest - 1), extras - 1);
      if (guess !== undefined) return guess;
    }
    return undefined;
  }

  /** Works from the back, where few words are left and greedy is likeliest to prefer a hit. */
  #order(symbols: number): number | undefined {
    if (this.#refused.has(symbols)) return undefined;
    this.#clock.visit(this.#words.length);
    const { signatures } = this.#index;
    let left = 0;
    // Only a word that holds no other of the symbols is still there when the last is guessed.
    const lastWords = [];
    for (const w of this.#words) {
      const held = signatures[w] & symbols;
      if (held === 0) left++;
      else if ((held & (held - 1)) === 0) lastWords.push(w);
    }
    for (let rest = symbols; rest !== 0; rest &= rest - 1) {
      const last = lowestSymbol(rest);
      const hits = this.#index.hits(lastWords, last);
      // A miss that removes no word is wasted: the set without it is tried too.
      if (hits.length === 0 || hits[0].length + this.#margin > left) continue;
      const guess = symbols === 1 << last ? last : this.#order(symbols & ~(1 << last));
      if (guess !== undefined) return guess;
    }
    if (this.#refused.size >= MOST_REMEMBERED) this.#refused.clear();
    this.#refused.add(symbols);
    return undefined;
  }
}
