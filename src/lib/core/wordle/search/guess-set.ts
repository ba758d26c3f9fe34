/** A set of guesses with one bit for each, in blocks of 32, so that one operation handles 32 guesses. */
export type GuessSet = Int32Array;

export const blocksFor = (guesses: number): number => (guesses + 31) >>> 5;

export function addTo(set: GuessSet, guess: number): void {
  set[guess >>> 5] |= 1 << guess;
}

export function sizeOf(set: GuessSet): number {
  let count = 0;
  for (let i = 0; i < set.length; i++) {
    const pairs = set[i] - ((set[i] >>> 1) & 0x55555555);
    const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/** The guesses that have not been ruled out. Most blocks soon become empty, and are skipped from then on. */
export class LiveGuesses {
  readonly #guesses: number;
  readonly #set: GuessSet;
  /** The first `#blockCount` of these are the blocks that are not empty, ascending. */
  readonly #blocks: Int32Array;
  #blockCount = 0;

  constructor(guesses: number) {
    this.#guesses = guesses;
    this.#set = new Int32Array(blocksFor(guesses));
    this.#blocks = new Int32Array(blocksFor(guesses));
  }

  /** Makes every guess live. */
  reset(): this {
    const count = (this.#blockCount = this.#set.length);
    for (let i = 0; i < count; i++) {
      this.#set[i] = -1;
      this.#blocks[i] = i;
    }
    this.#set[count - 1] >>>= 32 * count - this.#guesses;
    return this;
  }

  get isEmpty(): boolean {
    return this.#blockCount === 0;
  }

  get size(): number {
    return sizeOf(this.#set);
  }

  /** The lowest guess in the set. The set must not be empty. */
  get first(): number {
    return 32 * this.#blocks[0] + lowestBit(this.#set[this.#blocks[0]]);
  }

  has(guess: number): boolean {
    return (this.#set[guess >>> 5] & (1 << guess)) !== 0;
  }

  list(): number[] {
    const guesses = [];
    for (let i = 0; i < this.#set.length; i++) {
      for (let bits = this.#set[i]; bits !== 0; bits &= bits - 1) guesses.push(32 * i + lowestBit(bits));
    }
    return guesses;
  }

  /**
   * Removes the guesses that are not in `kept`, and says whether it removed any. The loop avoids branches for speed.
   */
  keepOnly(kept: GuessSet): boolean {
    const set = this.#set;
    const blocks = this.#blocks;
    let struck = 0;
    let count = 0;
    for (let i = 0, end = this.#blockCount; i < end; i++) {
      const block = blocks[i];
      const bits = set[block] & kept[block];
      struck |= set[block] ^ bits;
      set[block] = bits;
      blocks[count] = block;
      count += (bits | -bits) >>> 31;
    }
    this.#blockCount = count;
    return struck !== 0;
  }
}
