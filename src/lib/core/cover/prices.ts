/**
 * A lower bound on set cover that is close to the linear programme's, but takes linear time. Give each uncovered
 * element a price of 0 or more, and call the sum of a set's prices its worth. By Lagrangian relaxation, the number of
 * sets in a cover is at least the sum of all prices, minus the amount by which each set's worth exceeds 1. Using a
 * set whose worth is below 1 raises the bound by 1 − worth. Good prices come from iterative scaling: each set takes
 * the share exp((worth − 1) / SOFTNESS) in a fractional cover, and each price in turn is adjusted until its element
 * is covered exactly once. Prices carry over between states, so a few sweeps are enough. Bad prices only weaken the
 * bound.
 */
import { sum } from 'd3-array';
import type { SetSystem } from './set-system.ts';

/** Far above the rounding error in a sum of prices, so rounding can only weaken a bound. */
export const TOLERANCE = 1e-6;

/** With a larger value the prices converge sooner, but to a weaker bound. */
const SOFTNESS = 0.03;
export const SWEEPS = 10;

/**
 * Prices carried over from another state are lowered until no set's worth exceeds this, so that its share cannot
 * overflow.
 */
const MOST_WORTH = 10;

/** A partial cover. */
export interface CoverState {
  readonly timesCovered: readonly number[];
  /** How many uncovered elements each set holds. */
  readonly gain: readonly number[];
  /** Whether each set may still be chosen. */
  readonly open: readonly boolean[];
}

export class Prices {
  /** The worth of each open set. It is valid after a call of `bound` whose result was at most `room`. */
  readonly worth: Float64Array;
  readonly #holders: SetSystem['holders'];
  readonly #share: Float64Array;
  /** exp(price / SOFTNESS) of each element, so that a sweep only multiplies. 0 until it is first priced. */
  readonly #factor: Float64Array;
  // Row r is the uncovered element elements[r], whose open sets are cells[starts[r]] up to cells[starts[r + 1]].
  readonly #elements: Int32Array;
  readonly #starts: Int32Array;
  readonly #cells: Int32Array;
  #rows = 0;

  constructor({ sets, holders }: SetSystem) {
    this.worth = new Float64Array(sets.length);
    this.#holders = holders;
    this.#share = new Float64Array(sets.length);
    this.#factor = new Float64Array(holders.length);
    this.#elements = new Int32Array(holders.length);
    this.#starts = new Int32Array(holders.length + 1);
    this.#cells = new Int32Array(sum(holders, (list) => list.length));
  }

  /**
   * A lower bound on how many more sets are needed, or Infinity if no cover exists. It stops improving the bound once
   * that exceeds `room`.
   */
  bound(state: CoverState, room: number): number {
    const plain = this.#gather(state);
    if (plain > room + TOLERANCE) return plain;
    this.#scale();
    return this.#total();
  }

  /** The better of the simple bound and the scaled one, for callers that do not need `worth`. */
  bestBound(state: CoverState): number {
    return Math.max(this.#gather(state), this.bound(state, Infinity));
  }

  /**
   * The price of an uncovered element. It is valid after a call of `bound` whose result was finite and at most
   * `room`.
   */
  of(element: number): number {
    return Math.max(0, SOFTNESS * Math.log(this.#factor[element]));
  }

  /**
   * Fills the rows, and returns a simple bound: each element is priced at 1 / g, where g is the largest gain among
   * its sets.
   */
  #gather({ timesCovered, gain, open }: CoverState): number {
    const holders = this.#holders;
    const factor = this.#factor;
    const cells = this.#cells;
    let rows = 0;
    let cell = 0;
    let total = 0;
    for (let element = 0; element < holders.length; element++) {
      if (timesCovered[element] > 0) continue;
      const list = holders[element];
      let best = 0;
      for (let i = 0; i < list.length; i++) {
        const set = list[i];
        if (!open[set]) continue;
        cells[cell++] = set;
        if (gain[set] > best) best = gain[set];
      }
      if (best === 0) return Infinity;
      total += 1 / best;
      if (factor[element] === 0) factor[element] = Math.exp(1 / best / SOFTNESS);
      if (best > MOST_WORTH)
        factor[element] = Math.min(factor[element], Math.exp(MOST_WORTH / best / SOFTNESS));
      this.#elements[rows++] = element;
      this.#starts[rows] = cell;
    }
    this.#rows = rows;
    return total;
  }

  #scale(): void {
    const share = this.#share.fill(Math.exp(-1 / SOFTNESS));
    const factor = this.#factor;
    const starts = this.#starts;
    const cells = this.#cells;
    for (let row = 0; row < this.#rows; row++) {
      const by = factor[this.#elements[row]];
      for (let cell = starts[row]; cell < starts[row + 1]; cell++) share[cells[cell]] *= by;
    }
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let row = 0; row < this.#rows; row++) {
        const element = this.#elements[row];
        const end = starts[row + 1];
        let covered = 0;
        for (let cell = starts[row]; cell < end; cell++) covered += share[cells[cell]];
        const by = 1 / (covered < factor[element] ? covered : factor[element]);
        factor[element] *= by;
        for (let cell = starts[row]; cell < end; cell++) share[cells[cell]] *= by;
      }
    }
  }

  /** The bound, once each price is raised as far as it goes without making a set worth more than 1. */
  #total(): number {
    const worth = this.worth.fill(0);
    const starts = this.#starts;
    const cells = this.#cells;
    let total = 0;
    for (let row = 0; row < this.#rows; row++) {
      const price = this.of(this.#elements[row]);
      total += price;
      for (let cell = starts[row]; cell < starts[row + 1]; cell++) worth[cells[cell]] += price;
    }
    for (let row = 0; row < this.#rows; row++) {
      let most = 0;
      for (let cell = starts[row]; cell < starts[row + 1]; cell++)
        if (worth[cells[cell]] > most) most = worth[cells[cell]];
      if (most >= 1) continue;
      total += 1 - most;
      for (let cell = starts[row]; cell < starts[row + 1]; cell++) worth[cells[cell]] += 1 - most;
    }
    for (let set = 0; set < worth.length; set++) if (worth[set] > 1) total -= worth[set] - 1;
    return total;
  }
}
