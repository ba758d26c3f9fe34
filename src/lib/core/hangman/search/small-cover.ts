/**
 * Decides whether a given number of symbols can touch every word. Game search asks this of every position, so unlike
 * core/cover it works on 32-bit signatures, allocates nothing, and may give up. Symbols that share a bit count as
 * one, and giving up answers yes. Both can only weaken the bound.
 */
import { bitCount, lowestSymbol, SIGNATURE_BITS } from './signature.ts';
import { zeros, type Position } from './word-index.ts';

/** One call of `mayCover` gives up after reading this many signatures. */
const MOST_STEPS = 1_000_000;

export class SmallCover {
  /** How many signatures the last call of `mayCover` read. */
  steps = 0;
  readonly #signatures: readonly number[];
  /**
   * A stack of lists of the words still untouched. Each word is stored as the signature of its symbols that may yet
   * be chosen.
   */
  readonly #untouched: number[] = [];
  readonly #scores = zeros(SIGNATURE_BITS);
  /** The last cover found. It often covers the next position too, since consecutive positions are alike. */
  #last = 0;

  constructor(signatures: readonly number[]) {
    this.#signatures = signatures;
  }

  /** Whether the last call of `mayCover` said yes without knowing. */
  get gaveUp(): boolean {
    return this.steps > MOST_STEPS;
  }

  /** False only if no `room` symbols of the signature `open` touch every word. */
  mayCover(words: Position, open: number, room: number): boolean {
    let lastServes = bitCount(this.#last & open) <= room;
    for (let i = 0; i < words.length; i++) {
      this.#untouched[i] = this.#signatures[words[i]] & open;
      if ((this.#untouched[i] & this.#last) === 0) lastServes = false;
    }
    this.steps = words.length;
    return lastServes || this.#extends(0, 0, 0, words.length, room);
  }

  /** Whether `chosen` grows into a cover of at most `room` symbols, none of them `banned`. */
  #extends(chosen: number, banned: number, from: number, to: number, room: number): boolean {
    const untouched = this.#untouched;
    this.steps += to - from;
    if (this.steps > MOST_STEPS) return true;
    // If only one of a word's symbols is still allowed, that symbol must be chosen.
    for (let i = from; i < to; i++) {
      const symbols = untouched[i] & ~banned;
      if ((symbols & (symbols - 1)) === 0) chosen |= symbols;
    }
    let spare = room - bitCount(chosen);
    if (spare < 0) return false;
    // Words that share no symbol need one each.
    let end = to;
    let packed = 0;
    for (let i = from; i < to; i++) {
      if ((untouched[i] & chosen) !== 0) continue;
      const symbols = (untouched[end++] = untouched[i] & ~banned);
      if ((symbols & packed) !== 0) continue;
      packed |= symbols;
      if (--spare < 0) return false;
    }
    if (end === to) {
      this.#last = chosen;
      return true;
    }
    const symbol = this.#mostNeeded(to, end);
    return this.#extends(chosen | symbol, 0, to, end, room) || this.#extends(chosen, symbol, to, end, room);
  }

  /** The bit of the symbol in most words, where words with few symbols count for more. */
  #mostNeeded(from: number, to: number): number {
    const scores = this.#scores;
    for (let i = from; i < to; i++) {
      const weight = 1 + (256 >> Math.min(bitCount(this.#untouched[i]), 8));
      for (let rest = this.#untouched[i]; rest !== 0; rest &= rest - 1) scores[lowestSymbol(rest)] += weight;
    }
    let best = 0;
    let most = 0;
    for (let bit = 0; bit < SIGNATURE_BITS; bit++) {
      if (scores[bit] > most) most = scores[(best = bit)];
      scores[bit] = 0;
    }
    return 1 << best;
  }
}
