/**
 * Stores what has been proved about each position. A position's key is its first word and its open symbols (those
 * that may still split it): the position holds the words that agree with that word on where every other symbol
 * stands. Keys are stored and compared in full, so a hash collision costs a step and cannot change an answer.
 */

/** What has been proved about one position. */
export interface PositionBounds {
  lower: number;
  upper: number;
  /** A guess that achieves `upper`. It is undefined while every guess that splits the words achieves it. */
  guess: number | undefined;
}

/** Symbol s is bit s % 32 of block ⌊s / 32⌋. */
export type SymbolSet = readonly number[];

/**
 * The table never uses more memory than this, even while it grows. When it is full it is emptied, which costs only
 * time.
 */
export const MEMORY_CAP_BYTES = 512 * 2 ** 20;

/** Stands for "no symbol". */
export const NONE = -1;

// The fields of a row. FIRST counts from 1, so that a row of zeros is free.
const [FIRST, LOWER, UPPER, GUESS, OPEN] = [0, 1, 2, 3, 4];
const FIRST_CAPACITY = 16;
const MOST_LOAD = 0.75;

export class PositionTable {
  readonly #blocks: number;
  readonly #stride: number;
  readonly #cap: number;
  #rows: Int32Array;
  #capacity = FIRST_CAPACITY;
  #size = 0;

  constructor(symbolCount: number, cap = MEMORY_CAP_BYTES) {
    this.#blocks = Math.ceil(symbolCount / 32);
    this.#stride = OPEN + this.#blocks;
    this.#cap = cap;
    this.#rows = new Int32Array(this.#capacity * this.#stride);
  }

  /** Whether the guesser wins within `budget`, if that is known. `guessed` is taken out of `open`. */
  wins(first: number, open: SymbolSet, guessed: number, budget: number): boolean | undefined {
    const rows = this.#rows;
    const row = this.#find(first, open, guessed);
    if (rows[row + FIRST] === 0) return undefined;
    if (budget < rows[row + LOWER]) return false;
    return budget >= rows[row + UPPER] ? true : undefined;
  }

  /** Narrows `entry` with the bounds that the table holds. */
  read(first: number, open: SymbolSet, entry: PositionBounds): PositionBounds {
    const rows = this.#rows;
    const row = this.#find(first, open, NONE);
    if (rows[row + FIRST] === 0) return entry;
    entry.lower = Math.max(entry.lower, rows[row + LOWER]);
    if (rows[row + UPPER] < entry.upper) {
      entry.upper = rows[row + UPPER];
      entry.guess = rows[row + GUESS] === NONE ? undefined : rows[row + GUESS];
    }
    return entry;
  }

  /** Narrows the table's bounds with those of `entry`. */
  write(
    first: number,
    open: SymbolSet,
    guessed: number,
    { lower, upper, guess = NONE }: PositionBounds,
  ): void {
    if (this.#size >= MOST_LOAD * this.#capacity) this.#makeRoom();
    const rows = this.#rows;
    const row = this.#find(first, open, guessed);
    const isNew = rows[row + FIRST] === 0;
    if (isNew) {
      this.#size++;
      rows[row + FIRST] = first + 1;
      for (let b = 0; b < this.#blocks; b++) rows[row + OPEN + b] = block(open, b, guessed);
    }
    if (lower > rows[row + LOWER]) rows[row + LOWER] = lower;
    if (isNew || upper < rows[row + UPPER]) {
      rows[row + UPPER] = upper;
      rows[row + GUESS] = guess;
    }
  }

  clear(): void {
    this.#rows.fill(0);
    this.#size = 0;
  }

  /** The position's row, or the free row where it belongs. */
  #find(first: number, open: SymbolSet, guessed: number): number {
    const rows = this.#rows;
    const blocks = this.#blocks;
    let hash = mix(first + 1);
    for (let b = 0; b < blocks; b++) hash = mix(hash ^ block(open, b, guessed));
    for (; ; hash++) {
      const row = (hash & (this.#capacity - 1)) * this.#stride;
      if (rows[row + FIRST] === 0) return row;
      if (rows[row + FIRST] !== first + 1) continue;
      let b = 0;
      while (b < blocks && rows[row + OPEN + b] === block(open, b, guessed)) b++;
      if (b === blocks) return row;
    }
  }

  /** Doubles the table or, at the cap, empties it. */
  #makeRoom(): void {
    const old = this.#rows;
    if (3 * old.byteLength > this.#cap) return this.clear();
    this.#capacity *= 2;
    const rows = (this.#rows = new Int32Array(2 * old.length));
    const open = Array<number>(this.#blocks).fill(0);
    for (let from = 0; from < old.length; from += this.#stride) {
      if (old[from + FIRST] === 0) continue;
      for (let b = 0; b < open.length; b++) open[b] = old[from + OPEN + b];
      const to = this.#find(old[from + FIRST] - 1, open, NONE);
      for (let field = 0; field < this.#stride; field++) rows[to + field] = old[from + field];
    }
  }
}

const block = (set: SymbolSet, b: number, without: number) =>
  without >> 5 === b ? set[b] & ~(1 << without) : set[b];

/** Scatters the bits of a 32-bit integer. */
export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x9e3779b1);
  return twice ^ (twice >>> 15);
}
