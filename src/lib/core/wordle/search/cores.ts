/**
 * A core is a small set of words that cannot be won within some budget. Adding words never makes a position easier.
 * So if a position contains the core, a guess that leaves the core in one bucket cannot win within that budget plus
 * one, and need not be tried.
 */
import { MAX_WORDLE_PROOF_BYTES } from '../../limits.ts';
import type { Effort } from './effort.ts';
import { blocksFor, LiveGuesses, sizeOf, type GuessSet } from './guess-set.ts';
import type { Traits, Words } from './traits.ts';

export interface LosingCore {
  readonly words: Words;
  /** The guesses that split the core into several buckets. The core rules out all the others. */
  readonly splitters: GuessSet;
}

/**
 * The numbers that the index holds for each core: its place in `#cores`, its count of splitters, and four of its
 * words for a quick first test.
 */
const ENTRY = 6;

/**
 * A sort key holds a core's place in this many low bits and its count of splitters above them, so the cores that rule
 * out most guesses come first.
 */
const PLACE_BITS = 17;

/**
 * For each word, only its latest cores are scanned: this share of the dictionary's size. In a small dictionary,
 * trying the guesses is quicker than a long scan.
 */
const RECENT_SHARE = 1 / 8;

/** At most this many cores are applied to one position, since more do not help. */
const MOST_APPLIED = 4096;

/** Sets are allocated this many at a time, because allocating them one by one is slow. */
const SETS_PER_CHUNK = 64;

// Generous estimates of the memory that V8 takes for a core with its index entry, and for each of its words.
const BYTES_PER_CORE = 320;
const BYTES_PER_WORD = 16;

export class Cores {
  readonly #traits: Traits;
  readonly #effort: Effort;
  #cores: LosingCore[] = [];
  /** The entries of the cores, by the budget that they lose with and by their first word. */
  #index: (number[] | undefined)[][] = [];
  #bytes = 0;
  #chunk = new Int32Array(0);
  /** Scratch space with one number for each word. It is all zeros between calls. */
  readonly #isIn: Uint8Array;
  readonly #live: LiveGuesses;
  readonly #keys = new Int32Array(MOST_APPLIED);

  constructor(traits: Traits, effort: Effort) {
    this.#traits = traits;
    this.#effort = effort;
    this.#isIn = new Uint8Array(traits.wordCount);
    this.#live = new LiveGuesses(traits.wordCount);
  }

  /** Remembers that `budget` guesses cannot win `words`. */
  learn(words: Words, budget: number): LosingCore {
    const blocks = blocksFor(this.#traits.wordCount);
    this.#makeRoom(BYTES_PER_CORE + BYTES_PER_WORD * words.length + 4 * blocks);
    if (this.#chunk.length === 0) this.#chunk = new Int32Array(SETS_PER_CHUNK * blocks);
    const core = { words, splitters: this.#traits.splitters(words, this.#chunk.subarray(0, blocks)) };
    this.#chunk = this.#chunk.subarray(blocks);
    const last = words.length - 1;
    const index = (this.#index[budget] ??= new Array(this.#traits.wordCount));
    (index[words[0]] ??= []).push(
      this.#cores.push(core) - 1,
      sizeOf(core.splitters),
      words[last],
      words[last >> 2],
      words[last >> 1],
      words[(3 * last) >> 2],
    );
    return core;
  }

  /**
   * Removes from `live` the guesses ruled out by the cores for `budget` that lie within `words`. Returns the cores
   * that removed any.
   */
  strike(words: Words, budget: number, live: LiveGuesses): LosingCore[] {
    const used: LosingCore[] = [];
    if (!this.#index[budget]) return used;
    for (const key of this.#within(words, budget).sort()) {
      const core = this.#cores[key & ((1 << PLACE_BITS) - 1)];
      if (live.keepOnly(core.splitters)) used.push(core);
      if (live.isEmpty) break;
    }
    return used;
  }

  /** Joins cores that together rule out every guess. Their union is a core for a budget that is one larger. */
  unionOf(cores: readonly LosingCore[]): Words {
    const live = this.#live.reset();
    const isIn = this.#isIn;
    const union = [];
    // Start with the later cores, which refuted the best guesses and often make the earlier ones unnecessary.
    for (let i = cores.length - 1; i >= 0; i--) {
      if (!live.keepOnly(cores[i].splitters)) continue;
      for (const w of cores[i].words) {
        if (isIn[w] === 0) union.push(w);
        isIn[w] = 1;
      }
    }
    for (const w of union) isIn[w] = 0;
    return union.sort((a, b) => a - b);
  }

  /** The keys of the cores for `budget` that lie within `words`. */
  #within(words: Words, budget: number): Int32Array {
    const index = this.#index[budget];
    const isIn = this.#isIn;
    const recent = Math.ceil(this.#traits.wordCount * RECENT_SHARE);
    let scanned = 0;
    let found = 0;
    for (let j = 0; j < words.length; j++) isIn[words[j]] = 1;
    for (let j = 0; j < words.length; j++) {
      const entries = index[words[j]];
      if (!entries) continue;
      const first = Math.max(0, entries.length - ENTRY * recent);
      scanned += entries.length - first;
      for (let i = first; i < entries.length; i += ENTRY) {
        const mayFit =
          isIn[entries[i + 2]] & isIn[entries[i + 3]] & isIn[entries[i + 4]] & isIn[entries[i + 5]];
        if (mayFit === 0) continue;
        const core = this.#cores[entries[i]].words;
        let k = core.length - 2;
        while (k > 0 && isIn[core[k]] === 1) k--;
        if (k === 0 && found < MOST_APPLIED)
          this.#keys[found++] = (entries[i + 1] << PLACE_BITS) | entries[i];
      }
    }
    for (let j = 0; j < words.length; j++) isIn[words[j]] = 0;
    this.#effort.spend(words.length + scanned + 50 * found);
    return this.#keys.subarray(0, found);
  }

  /** Cores and proofs have half of the memory each. When it is full, all cores are forgotten, which costs time and changes no answer. */
  #makeRoom(bytes: number): void {
    if (this.#bytes + bytes > MAX_WORDLE_PROOF_BYTES / 2 || this.#cores.length === 1 << PLACE_BITS) {
      this.#cores = [];
      this.#index = [];
      this.#bytes = 0;
    }
    this.#bytes += bytes;
  }
}
