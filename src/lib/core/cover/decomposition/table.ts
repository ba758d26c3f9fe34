/** The tables of the dynamic programme, and the joining of two. */
import { quickselect } from 'd3-array';
import type { SetChoices } from './choices.ts';

/**
 * A flat array of rows. Each row has four numbers: the low and high 32 bits of its marks, its waste, and its choice
 * of sets.
 */
export type BagTable = Int32Array;
export const [LOW, HIGH, WASTE, CHOICE, ROW] = [0, 1, 2, 3, 4];

/** One bit for each of up to 64 nodes, as the low and the high 32 bits. */
export type Marks = readonly [number, number];
export const NO_MARKS: Marks = [0, 0];

export interface JoinRule {
  /** Two rows that both have one of these marks are not joined. */
  readonly clashing: Marks;
  /** Two rows are joined only if they have all these marks between them. */
  readonly required: Marks;
  /** These marks are removed from the joined row. */
  readonly forgotten: Marks;
}

/** Joins one pair of tables after another. Of rows with the same marks it keeps the one of least waste. */
export class Joiner {
  /** The price of the node at each of the 64 bits. It is added to the waste when both rows cover the node. */
  readonly prices = new Int32Array(64);
  /** The least waste of any row that was dropped for lack of room, in all joins so far. */
  leastDropped = Infinity;
  readonly #maxRows: number;
  /**
   * The joined rows. Each holds its choice from the first table, and `#secondChoices` holds its choice from the
   * second.
   */
  readonly #rows: BagTable;
  readonly #secondChoices: Int32Array;
  /** A hash table with open addressing. A slot holds a row's index plus one, or 0 if it is empty. */
  readonly #slots: Int32Array;
  #slotBits = 0;
  #count = 0;
  #maxWaste = 0;

  /** `maxRows` is a power of two. */
  constructor(maxRows: number) {
    this.#maxRows = maxRows;
    this.#rows = new Int32Array(2 * maxRows * ROW);
    this.#secondChoices = new Int32Array(2 * maxRows);
    this.#slots = new Int32Array(4 * maxRows);
  }

  begin(pairs: number, maxWaste: number): void {
    this.#count = 0;
    this.#maxWaste = maxWaste;
    this.#slotBits = 32 - Math.clz32(Math.min(2 * pairs + 1, this.#slots.length - 1));
    this.#slots.fill(0, 0, 1 << this.#slotBits);
  }

  /** Joins each row of `first` to each of `second`. A long join may be given a part of `first` at a time. */
  add(first: BagTable, second: BagTable, { clashing, required, forgotten }: JoinRule): void {
    const prices = this.prices;
    const [clashingLow, clashingHigh] = clashing;
    const [requiredLow, requiredHigh] = required;
    const [keptLow, keptHigh] = [~forgotten[LOW], ~forgotten[HIGH]];
    for (let a = 0; a < first.length; a += ROW) {
      for (let b = 0; b < second.length; b += ROW) {
        const low = first[a + LOW] | second[b + LOW];
        const high = first[a + HIGH] | second[b + HIGH];
        let bothLow = first[a + LOW] & second[b + LOW];
        let bothHigh = first[a + HIGH] & second[b + HIGH];
        if ((requiredLow & ~low) | (requiredHigh & ~high)) continue;
        if ((clashingLow & bothLow) | (clashingHigh & bothHigh)) continue;
        let waste = first[a + WASTE] + second[b + WASTE];
        for (; bothLow; bothLow &= bothLow - 1) waste += prices[31 - Math.clz32(bothLow & -bothLow)];
        for (; bothHigh; bothHigh &= bothHigh - 1) waste += prices[63 - Math.clz32(bothHigh & -bothHigh)];
        if (waste > this.#maxWaste) continue;
        this.#put(low & keptLow, high & keptHigh, waste, first[a + CHOICE], second[b + CHOICE]);
        if (this.#count === 2 * this.#maxRows) this.#dropMostWasteful();
      }
    }
  }

  /** Returns the joined table. `choices` must have room for one union for each row. */
  end(choices: SetChoices): BagTable {
    if (this.#count > this.#maxRows) this.#dropMostWasteful();
    const table = this.#rows.slice(0, this.#count * ROW);
    for (let row = 0; row < this.#count; row++) {
      table[row * ROW + CHOICE] = choices.union(table[row * ROW + CHOICE], this.#secondChoices[row]);
    }
    return table;
  }

  #put(low: number, high: number, waste: number, choice: number, secondChoice: number): void {
    const rows = this.#rows;
    const slots = this.#slots;
    const hash = Math.imul(low ^ (low >>> 15) ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    let slot = hash >>> (32 - this.#slotBits);
    let row = slots[slot] - 1;
    while (row >= 0 && (rows[row * ROW + LOW] !== low || rows[row * ROW + HIGH] !== high)) {
      slot = (slot + 1) & ((1 << this.#slotBits) - 1);
      row = slots[slot] - 1;
    }
    if (row < 0) {
      row = this.#count++;
      slots[slot] = row + 1;
    } else if (rows[row * ROW + WASTE] <= waste) return;
    rows[row * ROW + LOW] = low;
    rows[row * ROW + HIGH] = high;
    rows[row * ROW + WASTE] = waste;
    rows[row * ROW + CHOICE] = choice;
    this.#secondChoices[row] = secondChoice;
  }

  /** Keeps only the `maxRows` rows of least waste. */
  #dropMostWasteful(): void {
    const [rows, count] = [this.#rows, this.#count];
    const wastes = new Int32Array(count);
    for (let row = 0; row < count; row++) wastes[row] = rows[row * ROW + WASTE];
    const cut = quickselect(wastes, this.#maxRows)[this.#maxRows];
    let tiesKept = 0;
    for (let i = 0; i < this.#maxRows; i++) if (wastes[i] === cut) tiesKept++;
    this.leastDropped = Math.min(this.leastDropped, cut);
    this.begin(count, cut - 1);
    for (let row = 0; row < count; row++) {
      const at = row * ROW;
      const waste = rows[at + WASTE];
      if (waste > cut || (waste === cut && tiesKept-- <= 0)) continue;
      this.#put(rows[at + LOW], rows[at + HIGH], waste, rows[at + CHOICE], this.#secondChoices[row]);
    }
  }
}
