/**
 * Branch and bound over set covers. Each uncovered element is priced at one over the best gain among its
 * sets, and prices are then raised while no set's elements cost more than 1 together. A cover needs at least
 * the sum of the prices, and more if it uses a set worth less than 1, which rules many sets out. The bound is
 * weaker than a linear programme but takes linear time. The search keeps its own stack.
 */
import type { Clock } from '../clock.ts';
import type { SetSystem } from './set-system.ts';

/** Far above the rounding error in a sum of prices, so rounding can only weaken a bound. */
const TOLERANCE = 1e-6;

interface Branch {
  /** The sets that may cover one element. Each is ruled out once it has been tried. */
  readonly options: readonly number[];
  tried: number;
  /** How many sets were ruled out before this branch. */
  readonly ruledOutBefore: number;
}

export class CoverSearch {
  readonly #system: SetSystem;
  readonly #chosen: number[] = [];
  readonly #timesCovered: number[];
  /** How many uncovered elements each set holds. */
  readonly #gain: number[];
  /** The sum of the prices of those elements. */
  readonly #worth: number[];
  readonly #open: boolean[];
  readonly #ruledOut: number[] = [];
  #uncovered: number;

  constructor(system: SetSystem) {
    this.#system = system;
    this.#timesCovered = system.holders.map(() => 0);
    this.#gain = system.sets.map((set) => set.length);
    this.#worth = system.sets.map(() => 0);
    this.#open = system.sets.map(() => true);
    this.#uncovered = system.holders.length;
  }

  /** No cover is smaller. Ask before searching. */
  lowerBound(): number {
    return Math.ceil(this.#price(Infinity) - TOLERANCE);
  }

  /**
   * Yields covers of at most `limit()` sets, until every such cover contains one that was yielded.
   * The limit may fall on the way. An instance searches once.
   */
  *covers(limit: () => number, clock: Clock): Generator<number[], void> {
    const branches: Branch[] = [];
    do {
      clock.visit(this.#timesCovered.length);
      const room = limit() - this.#chosen.length;
      if (this.#uncovered > 0) {
        const ruledOutBefore = this.#ruledOut.length;
        branches.push({ options: this.#options(room), tried: 0, ruledOutBefore });
      } else if (room >= 0) yield [...this.#chosen];
    } while (this.#advance(branches));
  }

  /** Takes the next untried option, backtracking as far as needed. False when none is left. */
  #advance(branches: Branch[]): boolean {
    while (branches.length > 0) {
      const branch = branches[branches.length - 1];
      if (branch.tried > 0) this.#reject(branch.options[branch.tried - 1]);
      if (branch.tried < branch.options.length) {
        this.#choose(branch.options[branch.tried++]);
        return true;
      }
      for (const set of this.#ruledOut.splice(branch.ruledOutBefore)) this.#open[set] = true;
      branches.pop();
    }
    return false;
  }

  #choose(set: number): void {
    const { sets, holders } = this.#system;
    this.#chosen.push(set);
    for (const element of sets[set]) {
      if (this.#timesCovered[element]++ > 0) continue;
      this.#uncovered--;
      for (const holder of holders[element]) this.#gain[holder]--;
    }
  }

  /** Takes back the last choice and rules it out. */
  #reject(set: number): void {
    const { sets, holders } = this.#system;
    this.#chosen.pop();
    for (const element of sets[set]) {
      if (--this.#timesCovered[element] > 0) continue;
      this.#uncovered++;
      for (const holder of holders[element]) this.#gain[holder]++;
    }
    this.#ruleOut(set);
  }

  #ruleOut(set: number): void {
    this.#open[set] = false;
    this.#ruledOut.push(set);
  }

  /** The sum of the prices, cut short once it passes `room`. Infinite if some element has no set left. */
  #price(room: number): number {
    const { holders } = this.#system;
    const [timesCovered, gain, worth, open] = [this.#timesCovered, this.#gain, this.#worth, this.#open];
    worth.fill(0);
    let total = 0;
    for (let element = 0; element < holders.length; element++) {
      if (timesCovered[element] > 0) continue;
      let best = 0;
      for (const set of holders[element]) if (open[set] && gain[set] > best) best = gain[set];
      total += 1 / best;
      if (total > room + TOLERANCE) return total;
      for (const set of holders[element]) worth[set] += 1 / best;
    }
    for (let element = 0; element < holders.length; element++) {
      if (timesCovered[element] > 0) continue;
      let most = 0;
      for (const set of holders[element]) if (open[set] && worth[set] > most) most = worth[set];
      if (most > 1 - TOLERANCE) continue;
      total += 1 - most;
      for (const set of holders[element]) worth[set] += 1 - most;
    }
    return total;
  }

  /** The open sets of the element that has fewest, best first. None if `room` more sets cannot be enough. */
  #options(room: number): number[] {
    const { holders } = this.#system;
    const [timesCovered, gain, worth, open] = [this.#timesCovered, this.#gain, this.#worth, this.#open];
    const spare = room + TOLERANCE - this.#price(room);
    if (spare < 0) return [];
    for (let set = 0; set < open.length; set++) {
      if (open[set] && gain[set] > 0 && 1 - worth[set] > spare) this.#ruleOut(set);
    }
    let [tightest, leastChoice] = [0, Infinity];
    for (let element = 0; element < holders.length; element++) {
      if (timesCovered[element] > 0) continue;
      let choice = 0;
      for (const set of holders[element]) if (open[set]) choice += gain[set];
      if (choice >= leastChoice) continue;
      tightest = element;
      leastChoice = choice;
    }
    return holders[tightest]
      .filter((set) => open[set])
      .sort((a, b) => gain[b] - gain[a] || worth[b] - worth[a]);
  }
}
