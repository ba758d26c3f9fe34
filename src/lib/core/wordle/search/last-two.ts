/** Two guesses win exactly when the first gives every word its own marking. */
import type { Effort } from './effort.ts';
import { blocksFor, LiveGuesses, type GuessSet } from './guess-set.ts';
import type { MarkingTable } from './marking-table.ts';
import type { GuessOrCore } from './proofs.ts';
import type { Traits, Words } from './traits.ts';

/** Among hundreds of words, finding the very closest pair costs more than it saves. */
const PAIRS_COMPARED = 12;

/** The same similar pairs recur often, so the guesses that split them are cached for this many pairs. */
const PAIRS_KEPT = 16_381;

export class LastTwo {
  readonly #traits: Traits;
  readonly #table: MarkingTable;
  readonly #effort: Effort;
  readonly #live: LiveGuesses;
  /** The last word seen with each marking. An entry is valid only where `#seenAt` equals the current `#look`. */
  readonly #lastWith: Int32Array;
  readonly #seenAt: Float64Array;
  #look = 0;
  /** The cache. Each pair maps to one slot, and replaces whichever pair was there. */
  readonly #pairs: ({ key: number; splitters: GuessSet } | undefined)[];

  constructor(traits: Traits, table: MarkingTable, effort: Effort) {
    this.#traits = traits;
    this.#table = table;
    this.#effort = effort;
    this.#live = new LiveGuesses(table.size);
    this.#lastWith = new Int32Array(table.size);
    this.#seenAt = new Float64Array(table.size);
    this.#pairs = new Array(Math.min(PAIRS_KEPT, table.size ** 2));
  }

  /** A feasible guess is preferred, as it may win at once. */
  decide(words: Words): GuessOrCore {
    this.#effort.spend(8 * words.length);
    const feasible = this.#table.separatorAmong(words);
    if (feasible !== undefined) return feasible;

    this.#effort.spend(this.#table.size >> 1);
    // `live` holds the guesses that tell all words of the core apart. Try one. If it fails, add two words that it
    // confuses to the core.
    const core: number[] = [];
    for (const live = this.#live.reset(); !live.isEmpty;) {
      const pair = this.#closestConfused(live.first, words, core);
      if (!pair) return live.first;
      for (const word of pair) {
        if (core.includes(word)) continue;
        for (let i = core.length - 1; i >= 0 && !live.isEmpty; i--)
          live.keepOnly(this.#splitters(word, core[i]));
        core.push(word);
      }
    }
    return core.sort((a, b) => a - b);
  }

  /**
   * Finds two words that `guess` cannot tell apart. It prefers similar words, since they rule out more other guesses.
   */
  #closestConfused(guess: number, words: Words, core: Words): [number, number] | undefined {
    const { markings } = this.#table;
    const row = this.#table.rowOf(guess);
    const [seenAt, lastWith, look] = [this.#seenAt, this.#lastWith, ++this.#look];
    let pair: [number, number] | undefined;
    let best = -1;
    let pairs = 0;
    for (const w of words) {
      const marking = markings[row + w];
      if (seenAt[marking] === look) {
        const other = lastWith[marking];
        const closeness = this.#traits.positionsAlike(w, other) + +(core.includes(w) || core.includes(other));
        if (closeness > best) {
          best = closeness;
          pair = [w, other];
        }
        if (++pairs === PAIRS_COMPARED) break;
      }
      seenAt[marking] = look;
      lastWith[marking] = w;
    }
    return pair;
  }

  #splitters(a: number, b: number): GuessSet {
    const { size } = this.#table;
    const key = Math.min(a, b) * size + Math.max(a, b);
    const pair = (this.#pairs[key % PAIRS_KEPT] ??= { key: -1, splitters: new Int32Array(blocksFor(size)) });
    if (pair.key !== key) this.#traits.splitters([a, b], pair.splitters);
    pair.key = key;
    return pair.splitters;
  }
}
