/**
 * How every secret marks every guess. A marking is stored as a small number that means something only for its
 * guess: two secrets get the same number exactly when they mark that guess alike. So any length and alphabet fit.
 */
import type { Effort } from './effort.ts';
import type { Traits, Words } from './traits.ts';

export class MarkingTable {
  readonly size: number;
  /** The marking of a guess by a secret is at `rowOf(guess) + secret`. Every entry is less than `size`. */
  readonly markings: Uint16Array;
  readonly #traits: Traits;
  readonly #effort: Effort;
  readonly #isFilled: Uint8Array;
  /**
   * Scratch space for `#markByClasses`: each secret's class so far, and the new class for those members of a class
   * that have the current trait.
   */
  readonly #classOf: Int32Array;
  readonly #movesTo: Int32Array;
  /** Scratch space with one count for each marking. It is all zeros between calls. */
  readonly #tally: Int32Array;
  /** A marking has been seen in the current pass if its entry equals `#look`. This saves clearing the array. */
  readonly #seenAt: Float64Array;
  #look = 0;

  constructor(traits: Traits, effort: Effort) {
    const size = (this.size = traits.wordCount);
    this.markings = new Uint16Array(size * size);
    this.#traits = traits;
    this.#effort = effort;
    this.#isFilled = new Uint8Array(size);
    this.#classOf = new Int32Array(size);
    this.#movesTo = new Int32Array(size * traits.perWord + 1);
    this.#tally = new Int32Array(size);
    this.#seenAt = new Float64Array(size);
  }

  /** Where a guess's markings start. Most guesses are never tried, so a row is filled when first asked for. */
  rowOf(guess: number): number {
    if (this.#isFilled[guess] === 0) this.#fill(guess);
    return guess * this.size;
  }

  /** The buckets of more than `most` words, largest first. */
  bucketsOver(most: number, words: Words, guess: number): Words[] {
    const { markings } = this;
    const row = this.rowOf(guess);
    const tally = this.#tally;
    for (let j = 0; j < words.length; j++) tally[markings[row + words[j]]]++;
    const buckets: number[][] = [];
    for (let j = 0; j < words.length; j++) {
      const marking = markings[row + words[j]];
      const count = tally[marking];
      // Once a bucket exists, its count is replaced by its index, stored as a negative number.
      if (count < 0) buckets[~count].push(words[j]);
      else tally[marking] = count > most ? ~(buckets.push([words[j]]) - 1) : 0;
    }
    for (const bucket of buckets) tally[markings[row + bucket[0]]] = 0;
    return buckets.sort((a, b) => b.length - a.length);
  }

  /** The first of `words` that gives each of them its own marking, if any does. */
  separatorAmong(words: Words): number | undefined {
    const { markings } = this;
    const seenAt = this.#seenAt;
    for (let i = 0; i < words.length; i++) {
      const row = this.rowOf(words[i]);
      const look = ++this.#look;
      let j = 0;
      while (j < words.length && seenAt[markings[row + words[j]]] !== look)
        seenAt[markings[row + words[j++]]] = look;
      if (j === words.length) return words[i];
    }
    return undefined;
  }

  #fill(guess: number): void {
    const { size } = this;
    const { perWord } = this.#traits;
    this.#effort.spend(size * perWord);
    const row = this.markings.subarray(guess * size, (guess + 1) * size);
    if (2 ** perWord <= size) this.#markByBits(guess, row);
    else this.#markByClasses(guess, row);
    this.#isFilled[guess] = 1;
  }

  /**
   * Numbers each marking with one bit for each trait of the guess. This is several times faster than
   * `#markByClasses`, but the numbers fit only for short words.
   */
  #markByBits(guess: number, row: Uint16Array): void {
    const { ofWords, perWord, holders, starts } = this.#traits;
    for (let j = 0; j < perWord; j++) {
      const trait = ofWords[guess * perWord + j];
      for (let i = starts[trait], end = starts[trait + 1]; i < end; i++) row[holders[i]] |= 1 << j;
    }
  }

  /**
   * Splits the secrets into classes by each trait of the guess in turn. Only the secrets that have the trait are
   * visited.
   */
  #markByClasses(guess: number, row: Uint16Array): void {
    const { ofWords, perWord, holders, starts } = this.#traits;
    const classOf = this.#classOf.fill(0);
    const movesTo = this.#movesTo;
    let classes = 1;
    for (let j = 0; j < perWord; j++) {
      const trait = ofWords[guess * perWord + j];
      const firstNew = classes;
      for (let i = starts[trait], end = starts[trait + 1]; i < end; i++) {
        const old = classOf[holders[i]];
        if (movesTo[old] < firstNew) movesTo[old] = classes++;
        classOf[holders[i]] = movesTo[old];
      }
    }
    movesTo.fill(0, 0, classes);
    let count = 0;
    for (let w = 0; w < row.length; w++) row[w] = (movesTo[classOf[w]] ||= ++count) - 1;
    movesTo.fill(0, 0, classes);
  }
}
