/**
 * Set cover by dynamic programming over a tree decomposition.
 *
 * A bag's table has a row for each way to mark its border. A marked element is already covered, and a marked set
 * is one that an earlier element relies on. A row's waste is the cost of its sets, less the prices of the elements
 * that it covers. No cover that extends the row costs less than its waste plus all the prices. So wasteful rows
 * are dropped, and a pass whose tables overflow still proves a lower bound, and often finds a good cover.
 */
import { sum } from 'd3-array';
import type { Clock } from '../../clock.ts';
import { SetChoices, NOTHING, only } from './choices.ts';
import { CHOICE, Joiner, NO_MARKS, ROW, WASTE, type JoinRule, type Marks, type BagTable } from './table.ts';
import type { Bag } from './tree-decomposition.ts';
import { SET_COST } from './whole-prices.ts';

/** The memory that one pass may use. At the largest setting, each of the three fields takes about 50 MiB. */
export interface Room {
  /** The most rows in one table. It must be a power of two. */
  readonly rows: number;
  /** The most rows in all the tables that are waiting to be joined into their parents. */
  readonly waitingRows: number;
  readonly choices: number;
}
export const MOST_ROOM: Room = { rows: 2 ** 19, waitingRows: 2 ** 21, choices: 2 ** 22 };

const PAIRS_BETWEEN_PAUSES = 20_000;
/** The fixed number of steps that a join is charged, on top of those for its pairs of rows. */
const STEPS_PER_JOIN = 50;

const KEEP_ALL: JoinRule = { clashing: NO_MARKS, required: NO_MARKS, forgotten: NO_MARKS };
const EMPTY_ROW = [...NO_MARKS, 0, NOTHING];

const rowCount = (table: BagTable) => table.length / ROW;

export interface Finding {
  /** A lower bound on the size of a cover. */
  readonly least: number;
  /** A cover smaller than the size to beat, if one was found. */
  readonly cover?: number[];
}

export class DynamicProgramme {
  readonly #bags: readonly Bag[];
  readonly #setCount: number;
  readonly #prices: readonly number[];
  /**
   * The bit that stands for each node. It is the same in all the node's bags, so rows can be joined without moving
   * their marks.
   */
  readonly #bit: Uint8Array;

  constructor(bags: readonly Bag[], prices: readonly number[]) {
    this.#bags = bags;
    this.#setCount = bags.length - prices.length;
    this.#prices = prices;
    this.#bit = new Uint8Array(bags.length);
    for (const { node, border } of bags.toReversed()) {
      const used = border.map((other) => this.#bit[other]);
      while (used.includes(this.#bit[node])) this.#bit[node]++;
    }
  }

  /**
   * Runs one pass, looking for a cover of fewer than `toBeat` sets. It often yields the number of steps taken since
   * the last yield. It returns undefined if it runs out of room.
   */
  *pass(toBeat: number, room: Room, clock: Clock): Generator<number, Finding | undefined> {
    const allPrices = sum(this.#prices);
    const maxWaste = (toBeat - 1) * SET_COST - allPrices;
    const joiner = new Joiner(room.rows);
    const choices = new SetChoices();
    const sizeAt = (waste: number) => Math.min(toBeat, Math.ceil((allPrices + waste) / SET_COST));
    const waiting = new Map<Bag, BagTable>();
    let waitingRows = 0;

    for (const bag of this.#bags) {
      for (const node of [bag.node, ...bag.border]) joiner.prices[this.#bit[node]] = this.#price(node);
      const tables = bag.children.map((child) => waiting.get(child) as BagTable);
      for (const child of bag.children) waiting.delete(child);
      waitingRows -= sum(tables, rowCount);
      const lastRule = this.#addOwnTable(bag, tables);

      while (tables.length > 1) {
        const pairs = rowCount(tables[0]) * rowCount(tables[1]);
        const renumber = (image: (choice: number) => number) => {
          for (const table of [...waiting.values(), ...tables]) {
            for (let at = CHOICE; at < table.length; at += ROW) table[at] = image(table[at]);
          }
        };
        if (!choices.makeRoom(Math.min(pairs, room.rows), room.choices, renumber)) return undefined;
        const [first, second] = tables;
        const stride = ROW * Math.ceil(PAIRS_BETWEEN_PAUSES / rowCount(second));
        joiner.begin(pairs, maxWaste);
        for (let at = 0; at < first.length; at += stride) {
          const part = first.subarray(at, at + stride);
          const steps = STEPS_PER_JOIN + rowCount(part) * rowCount(second);
          clock.visit(steps);
          joiner.add(part, second, tables.length === 2 ? lastRule : KEEP_ALL);
          yield steps;
        }
        tables.shift();
        tables[0] = joiner.end(choices);
        if (tables[0].length === 0) return { least: sizeAt(joiner.leastDropped) };
      }
      waiting.set(bag, tables[0]);
      waitingRows += rowCount(tables[0]);
      if (waitingRows > room.waitingRows) return undefined;
    }
    const [root] = waiting.values();
    return { least: sizeAt(Math.min(root[WASTE], joiner.leastDropped)), cover: choices.setsOf(root[CHOICE]) };
  }

  /**
   * Appends a table of the choices for the bag's own node to its children's `tables`. Returns the rule for the last
   * join.
   */
  #addOwnTable({ node, later }: Bag, tables: BagTable[]): JoinRule {
    const own = this.#marks([node]);
    if (node < this.#setCount) {
      const waste = SET_COST - sum(later, (element) => this.#price(element));
      // The row that leaves the set out carries the set's mark, so that it clashes with the rows that rely on the
      // set.
      const leftOut = [...(tables.length > 0 ? own : NO_MARKS), 0, NOTHING];
      tables.push(Int32Array.of(...leftOut, ...this.#marks(later), waste, only(node)));
      return { clashing: own, required: NO_MARKS, forgotten: own };
    }
    // An element that is not yet covered relies on one of its later sets.
    const relying = later.flatMap((set) => [...this.#marks([node, set]), -this.#price(node), NOTHING]);
    if (later.length > 0) tables.push(Int32Array.of(...EMPTY_ROW, ...relying));
    if (tables.length === 1) tables.push(Int32Array.from(EMPTY_ROW));
    return { clashing: later.length > 0 ? own : NO_MARKS, required: own, forgotten: own };
  }

  #price(node: number): number {
    return node < this.#setCount ? 0 : this.#prices[node - this.#setCount];
  }

  #marks(nodes: readonly number[]): Marks {
    const marks: [number, number] = [0, 0];
    for (const node of nodes) marks[this.#bit[node] >> 5] |= 1 << (this.#bit[node] & 31);
    return marks;
  }
}
