/**
 * The families of one position, counted, and how far further misses could tilt them. Greedy keeps a hit only
 * when its family has caught up with every other, and a miss helps by at most the words that it takes from the
 * others. For alphabets that fit a signature. A tally is reused, so that counting allocates little.
 */
import { lowestSymbol, SIGNATURE_BITS } from './signature.ts';
import type { Position, WordIndex } from './word-index.ts';

export class Tally {
  words: Position = [];
  readonly #index: WordIndex;
  /** 1 if a tie between a hit and the miss goes to the miss, and otherwise 0. */
  readonly #margin: number;
  /** The patterns that occur. */
  #patterns: number[] = [];
  readonly #sizes: Int32Array;
  readonly #holders = new Int32Array(SIGNATURE_BITS);
  readonly #largestHits = new Int32Array(SIGNATURE_BITS);
  /** Row x, column y: the words that hold both. A row is counted when it is first needed. */
  readonly #pairs = new Int32Array(SIGNATURE_BITS ** 2);
  #countedRows = 0;
  // Scratch space.
  readonly #gains = new Int32Array(SIGNATURE_BITS);
  readonly #reach = new Int32Array(SIGNATURE_BITS);

  constructor(index: WordIndex, missWinsTies: boolean) {
    this.#index = index;
    this.#margin = missWinsTies ? 1 : 0;
    this.#sizes = new Int32Array(index.symbolOf.length);
  }

  count(words: Position): this {
    const { patterns, starts, symbolOf } = this.#index;
    const sizes = this.#sizes;
    for (const pattern of this.#patterns) sizes[pattern] = 0;
    const seen: number[] = (this.#patterns = []);
    for (let i = 0; i < words.length; i++) {
      for (let slot = starts[words[i]], end = starts[words[i] + 1]; slot < end; slot++) {
        if (sizes[patterns[slot]]++ === 0) seen.push(patterns[slot]);
      }
    }
    const holders = this.#holders.fill(0);
    const largestHits = this.#largestHits.fill(0);
    for (const pattern of seen) {
      const symbol = symbolOf[pattern];
      holders[symbol] += sizes[pattern];
      largestHits[symbol] = Math.max(largestHits[symbol], sizes[pattern]);
    }
    this.words = words;
    this.#countedRows = 0;
    return this;
  }

  /** Those of `patterns` that some words have and some lack. */
  splitting(patterns: readonly number[] = this.#patterns): number[] {
    return patterns.filter((p) => this.#sizes[p] > 0 && this.#sizes[p] < this.words.length);
  }

  /** The symbols of `patterns`, as a signature. */
  symbolsOf(patterns: readonly number[]): number {
    let symbols = 0;
    for (const pattern of patterns) symbols |= 1 << this.#index.symbolOf[pattern];
    return symbols;
  }

  missSize(symbol: number): number {
    return this.words.length - this.#holders[symbol];
  }

  largestHit(symbol: number): number {
    return this.#largestHits[symbol];
  }

  /** The symbols of `allowed` that some words hold and some lack, those in most words first. */
  misses(allowed: number): number[] {
    const holders = this.#holders;
    const symbols: number[] = [];
    for (let rest = allowed; rest !== 0; rest &= rest - 1) {
      const symbol = lowestSymbol(rest);
      if (holders[symbol] === 0 || holders[symbol] === this.words.length) continue;
      let at = symbols.length;
      for (; at > 0 && holders[symbols[at - 1]] < holders[symbol]; at--) symbols[at] = symbols[at - 1];
      symbols[at] = symbol;
    }
    return symbols;
  }

  /** The targets that may catch up after `count` of `misses`, taken from place `from` on. */
  withinReach(targets: readonly number[], misses: readonly number[], from = 0, count = 0): number[] {
    let removed = 0;
    for (let i = from; i < from + count && i < misses.length; i++) removed += this.#holders[misses[i]];
    return targets.filter((pattern) => {
      const rivalHit = this.#largestHits[this.#index.symbolOf[pattern]] - this.#sizes[pattern];
      return rivalHit <= removed && this.#behindMiss(pattern) <= removed;
    });
  }

  /**
   * The same when `misses[from]` is one of them. This dearer test counts only the words that are taken from the
   * miss of the target's symbol.
   */
  withinReachAfter(
    targets: readonly number[],
    misses: readonly number[],
    from: number,
    count: number,
  ): number[] {
    const symbols = this.symbolsOf(targets) & ~(1 << misses[from]);
    this.#countPairs(symbols);
    for (let rest = symbols; rest !== 0; rest &= rest - 1) {
      this.#reach[lowestSymbol(rest)] = this.#mostRemoved(lowestSymbol(rest), misses, from, count);
    }
    return targets.filter((pattern) => {
      const symbol = this.#index.symbolOf[pattern];
      return symbol !== misses[from] && this.#behindMiss(pattern) <= this.#reach[symbol];
    });
  }

  #behindMiss(pattern: number): number {
    return this.missSize(this.#index.symbolOf[pattern]) + this.#margin - this.#sizes[pattern];
  }

  /** How many words without `symbol` can go to `misses[from]` and the best `count - 1` misses after it. */
  #mostRemoved(symbol: number, misses: readonly number[], from: number, count: number): number {
    const holders = this.#holders;
    const gains = this.#gains;
    const row = symbol * SIGNATURE_BITS;
    const most = count - 1;
    let kept = 0;
    for (let i = from + 1; i < misses.length && most > 0; i++) {
      if (kept === most && holders[misses[i]] <= gains[kept - 1]) break;
      const gain = holders[misses[i]] - this.#pairs[row + misses[i]];
      if (kept < most) kept++;
      else if (gain <= gains[kept - 1]) continue;
      let at = kept - 1;
      for (; at > 0 && gains[at - 1] < gain; at--) gains[at] = gains[at - 1];
      gains[at] = gain;
    }
    let removed = holders[misses[from]] - this.#pairs[row + misses[from]];
    for (let i = 0; i < kept; i++) removed += gains[i];
    return removed;
  }

  #countPairs(symbols: number): void {
    const rows = symbols & ~this.#countedRows;
    if (rows === 0) return;
    this.#countedRows |= rows;
    const pairs = this.#pairs;
    for (let xs = rows; xs !== 0; xs &= xs - 1) {
      pairs.fill(0, lowestSymbol(xs) * SIGNATURE_BITS, (lowestSymbol(xs) + 1) * SIGNATURE_BITS);
    }
    for (const w of this.words) {
      const signature = this.#index.signatures[w];
      for (let xs = signature & rows; xs !== 0; xs &= xs - 1) {
        const row = lowestSymbol(xs) * SIGNATURE_BITS;
        for (let ys = signature; ys !== 0; ys &= ys - 1) pairs[row + lowestSymbol(ys)]++;
      }
    }
  }
}
