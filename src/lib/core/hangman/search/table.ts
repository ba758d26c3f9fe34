import type { Position } from './word-index.ts';

/** What has been proved about one position. */
export interface Entry {
  lower: number;
  upper: number;
  /** A guess that achieves `upper`. Absent while any guess that splits the words does. */
  guess: number | undefined;
}

/** The table starts afresh when it reaches this size. That costs time, never correctness. */
export const MEMORY_CAP_BYTES = 256 * 2 ** 20;

const BYTES_PER_ENTRY = 128;
const MOST_WORDS_IN_A_MASK = 30;
const MOST_ARGUMENTS = 8192;

/** Bounds by position. A key spells out its whole position, so no two positions can be confused. */
export class Table {
  readonly #entries = new Map<number | string, Entry>();
  readonly #wordCount: number;
  readonly #cap: number;
  #bytes = 0;

  constructor(wordCount: number, cap = MEMORY_CAP_BYTES) {
    this.#wordCount = wordCount;
    this.#cap = cap;
  }

  entry(words: Position): Entry {
    const key = this.#key(words);
    const known = this.#entries.get(key);
    if (known) return known;
    if (this.#bytes >= this.#cap) {
      this.#entries.clear();
      this.#bytes = 0;
    }
    this.#bytes += BYTES_PER_ENTRY + (typeof key === 'string' ? 2 * key.length : 0);
    // Every miss can be made to remove a word.
    const entry = { lower: 0, upper: words.length - 1, guess: undefined };
    this.#entries.set(key, entry);
    return entry;
  }

  #key(words: Position): number | string {
    if (this.#wordCount <= MOST_WORDS_IN_A_MASK) return words.reduce((mask, w) => mask | (1 << w), 0);
    if (this.#wordCount > 2 ** 16) return words.join();
    let key = '';
    for (let start = 0; start < words.length; start += MOST_ARGUMENTS) {
      key += String.fromCharCode(...words.slice(start, start + MOST_ARGUMENTS));
    }
    return key;
  }
}
