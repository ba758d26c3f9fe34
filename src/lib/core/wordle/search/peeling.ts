/**
 * A lower bound for dictionaries whose words have little in common. Suppose that the setter always answers a guess
 * with its commonest marking. Each guess then removes ("peels off") a fixed set of words, whenever it is made. To
 * win, the guesses before the last must remove every word but one, which is impossible if even the largest of those
 * sets are too small.
 */
import type { Effort } from './effort.ts';
import type { MarkingTable } from './marking-table.ts';
import type { Words } from './traits.ts';

export class Peeling {
  readonly #table: MarkingTable;
  readonly #effort: Effort;
  /** For each guess of a call: its row of the table, the setter's answer, and how many words it has peeled off. */
  readonly #rows: Int32Array;
  readonly #answers: Uint16Array;
  readonly #peeled: Uint16Array;
  /** Entry c is the number of guesses that peel off more than c words. */
  readonly #passing: Uint16Array;
  readonly #keys: Int32Array;
  /** Scratch space with one count for each marking. It is all zeros between calls. */
  readonly #tally: Uint16Array;

  constructor(table: MarkingTable, effort: Effort) {
    this.#table = table;
    this.#effort = effort;
    this.#rows = new Int32Array(table.size);
    this.#answers = new Uint16Array(table.size);
    this.#peeled = new Uint16Array(table.size);
    this.#passing = new Uint16Array(table.size);
    this.#keys = new Int32Array(table.size);
    this.#tally = new Uint16Array(table.size);
  }

  /**
   * Returns some of `words` that `budget` guesses cannot win, if the bound finds any. `guesses` must include every
   * legal guess that splits `words`.
   */
  unpeelable(words: Words, guesses: Words, budget: number): Words | undefined {
    this.#effort.spend(4 * guesses.length * words.length);
    const { markings, size } = this.#table;
    const rows = this.#rows;
    const answers = this.#answers;

    // The bound is strongest on the words that the fewest guesses peel off, so add words one by one in that order.
    const keys = this.#keys.subarray(0, words.length);
    keys.set(words);
    for (let i = 0; i < guesses.length; i++) {
      const row = (rows[i] = this.#table.rowOf(guesses[i]));
      const answer = (answers[i] = this.#commonestMarking(row, words));
      for (let j = 0; j < words.length; j++) if (markings[row + words[j]] !== answer) keys[j] += size;
    }
    keys.sort();

    const peeled = this.#peeled.fill(0, 0, guesses.length);
    const passing = this.#passing.fill(0, 0, words.length);
    const core = [];
    let mostPeeled = 0;
    for (let j = 0; j < keys.length && mostPeeled < words.length - 1; j++) {
      const w = keys[j] % size;
      core.push(w);
      for (let i = 0; i < guesses.length; i++) {
        // `mostPeeled` is the total for the best budget − 1 guesses, so at most that many guesses count at each
        // level.
        if (markings[rows[i] + w] !== answers[i] && ++passing[peeled[i]++] < budget) mostPeeled++;
      }
      if (mostPeeled < core.length - 1) return core.sort((a, b) => a - b);
    }
    return undefined;
  }

  #commonestMarking(row: number, words: Words): number {
    const { markings } = this.#table;
    const tally = this.#tally;
    let commonest = 0;
    let most = 0;
    for (let j = 0; j < words.length; j++) {
      const marking = markings[row + words[j]];
      if (++tally[marking] > most) {
        most++;
        commonest = marking;
      }
    }
    for (let j = 0; j < words.length; j++) tally[markings[row + words[j]]] = 0;
    return commonest;
  }
}
