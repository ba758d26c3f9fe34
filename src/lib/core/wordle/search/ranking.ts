/**
 * Orders guesses by how well they split a position. It works from traits, so no row of the marking table has to be
 * computed.
 */
import type { Effort } from './effort.ts';
import type { Traits, Words } from './traits.ts';

/** A larger position is ranked on this many of its words, evenly spread. */
const SAMPLE_SIZE = 128;

export class Ranking {
  readonly #traits: Traits;
  readonly #effort: Effort;
  /**
   * The sampled words with trait t are the `#counts[t]` entries of `#holders` from `#starts[t]` on. The counts are
   * zero between calls.
   */
  readonly #holders: Uint8Array;
  readonly #starts: Int32Array;
  readonly #counts: Int32Array;
  readonly #classOf = new Int32Array(SAMPLE_SIZE);
  readonly #classSizes: Int32Array;
  readonly #movesTo: Int32Array;
  readonly #isFeasible: Uint8Array;

  constructor(traits: Traits, effort: Effort) {
    const entries = SAMPLE_SIZE * traits.perWord;
    this.#traits = traits;
    this.#effort = effort;
    this.#holders = new Uint8Array(entries);
    this.#starts = new Int32Array(traits.count);
    this.#counts = new Int32Array(traits.count);
    this.#classSizes = new Int32Array(entries + 1);
    this.#movesTo = new Int32Array(entries + 1);
    this.#isFeasible = new Uint8Array(traits.wordCount);
  }

  /** `guesses`, sorted by how many pairs of `words` they confuse, and feasible ones first among equals. */
  of(words: Words, guesses: Words): Words {
    const { wordCount, perWord } = this.#traits;
    const sampleSize = Math.min(words.length, SAMPLE_SIZE);
    this.#effort.spend((guesses.length + perWord) * (sampleSize + perWord));
    const held = this.#index(words, sampleSize);
    const isFeasible = this.#isFeasible;
    for (const w of words) isFeasible[w] = 1;
    const keys = new Int32Array(guesses.length);
    for (let i = 0; i < guesses.length; i++) {
      const guess = guesses[i];
      keys[i] = (2 * this.#pairsConfused(guess, sampleSize) + 1 - isFeasible[guess]) * wordCount + guess;
    }
    for (const w of words) isFeasible[w] = 0;
    for (const trait of held) this.#counts[trait] = 0;
    keys.sort();
    return guesses.map((_, i) => keys[i] % wordCount);
  }

  /** Lists the holders of each trait in the sample, and returns the traits that have any. */
  #index(words: Words, sampleSize: number): number[] {
    const { ofWords, perWord } = this.#traits;
    const [holders, starts, counts] = [this.#holders, this.#starts, this.#counts];
    const firstTrait = (j: number) => words[Math.floor((j * words.length) / sampleSize)] * perWord;
    const held = [];
    for (let j = 0; j < sampleSize; j++) {
      for (let i = firstTrait(j), end = i + perWord; i < end; i++)
        if (counts[ofWords[i]]++ === 0) held.push(ofWords[i]);
    }
    let total = 0;
    for (const trait of held) starts[trait] = total += counts[trait];
    for (let j = 0; j < sampleSize; j++) {
      for (let i = firstTrait(j), end = i + perWord; i < end; i++) holders[--starts[ofWords[i]]] = j;
    }
    return held;
  }

  /** Splits the sample into classes by each trait of the guess in turn, and keeps count of the pairs within them. */
  #pairsConfused(guess: number, sampleSize: number): number {
    const { ofWords, perWord } = this.#traits;
    const holders = this.#holders;
    const classOf = this.#classOf.fill(0, 0, sampleSize);
    const sizes = this.#classSizes;
    const movesTo = this.#movesTo;
    let pairs = (sampleSize * (sampleSize - 1)) >> 1;
    let classes = 1;
    sizes[0] = sampleSize;
    movesTo[0] = 0;
    for (let j = 0; j < perWord; j++) {
      const trait = ofWords[guess * perWord + j];
      const count = this.#counts[trait];
      if (count === sampleSize) continue;
      const firstNew = classes;
      for (let i = this.#starts[trait], end = i + count; i < end; i++) {
        const old = classOf[holders[i]];
        if (movesTo[old] < firstNew) {
          sizes[classes] = movesTo[classes] = 0;
          movesTo[old] = classes++;
        }
        const moved = (classOf[holders[i]] = movesTo[old]);
        pairs += sizes[moved]++ - --sizes[old];
      }
    }
    return pairs;
  }
}
