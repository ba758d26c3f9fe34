/**
 * Looks for a smaller cover by swapping sets. An element gains weight for as long as it stays uncovered, which drives
 * the search out of local optima. It proves no lower bound, but an early good cover saves the exact search most of
 * its work. The seed is fixed, so every run finds the same covers.
 */
import { pick, seededRandom } from '../random.ts';
import type { SetSystem } from './set-system.ts';
import { Clock } from '../clock.ts';

/** How many sets or elements one swap looks at, so that it takes no longer in a large system. */
const SAMPLE = 40;
/** The steps that one swap is charged. The figure is generous, since a swap among large sets is slow. */
const STEPS_PER_SWAP = 1000;

/** A set of integers below a bound, with insertion, removal and access by index in constant time. */
class Pool {
  readonly items: number[] = [];
  readonly #place: Int32Array;

  constructor(bound: number) {
    this.#place = new Int32Array(bound);
  }

  add(item: number): void {
    this.#place[item] = this.items.push(item) - 1;
  }

  delete(item: number): void {
    const last = this.items.pop() as number;
    if (last === item) return;
    this.items[this.#place[item]] = last;
    this.#place[last] = this.#place[item];
  }
}

export class LocalSearch {
  readonly #system: SetSystem;
  readonly #random = seededRandom(1);
  readonly #chosen: Pool;
  readonly #uncovered: Pool;
  readonly #timesCovered: Int32Array;
  /** For each element, the XOR of the chosen sets that hold it. When there is only one, this is its index. */
  readonly #coveredBy: Int32Array;
  readonly #weight: Float64Array;
  /** The weight that a set would cover if added, or uncover if removed. */
  readonly #stake: Float64Array;
  readonly #movedAt: Float64Array;
  #time = 0;

  constructor(system: SetSystem, cover: readonly number[]) {
    const { sets, holders } = system;
    this.#system = system;
    this.#chosen = new Pool(sets.length);
    this.#uncovered = new Pool(holders.length);
    this.#timesCovered = new Int32Array(holders.length);
    this.#coveredBy = new Int32Array(holders.length);
    this.#weight = new Float64Array(holders.length).fill(1);
    this.#stake = Float64Array.from(sets, (set) => set.length);
    this.#movedAt = new Float64Array(sets.length);
    for (const element of holders.keys()) this.#uncovered.add(element);
    for (const set of cover) this.#add(set);
  }

  /**
   * Makes up to `swaps` more swaps while time lasts. Returns the smallest cover found, if it has fewer than `size`
   * sets.
   */
  improve(size: number, swaps: number, clock = new Clock()): number[] | undefined {
    const { holders } = this.#system;
    const [chosen, uncovered] = [this.#chosen.items, this.#uncovered.items];
    let best;
    for (let swap = 0; swap < swaps && size > 1 && !clock.isUpAfter(STEPS_PER_SWAP); swap++) {
      while (chosen.length >= size - 1) this.#remove(this.#cheapest());
      if (uncovered.length > 0) this.#add(this.#dearest(holders[pick(uncovered, this.#random)]));
      if (uncovered.length === 0) {
        best = [...chosen];
        size = best.length;
      }

      for (let i = 0; i < Math.min(uncovered.length, SAMPLE); i++) {
        const element = uncovered[i];
        this.#weight[element]++;
        for (const set of holders[element]) this.#stake[set]++;
      }
    }
    return best;
  }

  #cheapest(): number {
    const chosen = this.#chosen.items;
    let best = chosen[0];
    for (let i = 0; i < Math.min(chosen.length, SAMPLE); i++) {
      const set = chosen.length > SAMPLE ? pick(chosen, this.#random) : chosen[i];
      if (this.#prefers(set, best, this.#stake[best] - this.#stake[set])) best = set;
    }
    return best;
  }

  #dearest(sets: readonly number[]): number {
    let best = sets[0];
    for (const set of sets) if (this.#prefers(set, best, this.#stake[set] - this.#stake[best])) best = set;
    return best;
  }

  /**
   * Says whether `set` is a better move than `other`. It avoids undoing the last move, and on a tie prefers the set
   * that has gone longest without moving.
   */
  #prefers(set: number, other: number, advantage: number): boolean {
    const [moved, otherMoved] = [this.#movedAt[set], this.#movedAt[other]];
    if (advantage === 0 || moved === this.#time || otherMoved === this.#time) return moved < otherMoved;
    return advantage > 0;
  }

  #add(set: number): void {
    const { sets, holders } = this.#system;
    this.#chosen.add(set);
    this.#movedAt[set] = ++this.#time;
    for (const element of sets[set]) {
      const weight = this.#weight[element];
      const times = ++this.#timesCovered[element];
      if (times === 1) {
        this.#uncovered.delete(element);
        for (const other of holders[element]) if (other !== set) this.#stake[other] -= weight;
      } else if (times === 2) this.#stake[this.#coveredBy[element]] -= weight;
      this.#coveredBy[element] ^= set;
    }
  }

  #remove(set: number): void {
    const { sets, holders } = this.#system;
    this.#chosen.delete(set);
    this.#movedAt[set] = ++this.#time;
    for (const element of sets[set]) {
      const weight = this.#weight[element];
      const times = --this.#timesCovered[element];
      this.#coveredBy[element] ^= set;
      if (times === 0) {
        this.#uncovered.add(element);
        for (const other of holders[element]) if (other !== set) this.#stake[other] += weight;
      } else if (times === 1) this.#stake[this.#coveredBy[element]] += weight;
    }
  }
}
