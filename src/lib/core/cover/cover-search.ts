/**
 * Branch and bound over set covers. It branches on the element that the fewest sets can cover. `Prices` gives a lower
 * bound for each state, and rules out the sets that no small enough cover can use. The search keeps its own stack, so
 * it can pause.
 */
import type { Clock } from '../clock.ts';
import { Prices, SWEEPS, TOLERANCE, type CoverState } from './prices.ts';
import type { SetSystem } from './set-system.ts';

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
  readonly #gain: number[];
  readonly #open: boolean[];
  readonly #state: CoverState;
  readonly #prices: Prices;
  readonly #ruledOut: number[] = [];
  #uncovered: number;

  constructor(system: SetSystem) {
    this.#system = system;
    this.#timesCovered = system.holders.map(() => 0);
    this.#gain = system.sets.map((set) => set.length);
    this.#open = system.sets.map(() => true);
    this.#state = { timesCovered: this.#timesCovered, gain: this.#gain, open: this.#open };
    this.#prices = new Prices(system);
    this.#uncovered = system.holders.length;
  }

  /** A lower bound on the size of a cover. Call it before the search starts. */
  lowerBound(): number {
    return Math.ceil(this.#prices.bestBound(this.#state) - TOLERANCE);
  }

  /**
   * Yields covers of at most `limit()` sets, until every such cover contains one that was yielded. The limit may fall
   * during the search. Each `CoverSearch` can be run only once.
   */
  *covers(limit: () => number, clock: Clock): Generator<number[], void> {
    for (const cover of this.states(limit, clock)) if (cover) yield cover;
  }

  /** Like `covers`, but it also yields undefined at every other state, so that other work can take turns with it. */
  *states(limit: () => number, clock: Clock): Generator<number[] | undefined, void> {
    const branches: Branch[] = [];
    do {
      clock.visit(SWEEPS * this.#timesCovered.length);
      const room = limit() - this.#chosen.length;
      if (this.#uncovered > 0) {
        const ruledOutBefore = this.#ruledOut.length;
        branches.push({ options: this.#options(room), tried: 0, ruledOutBefore });
      }
      yield this.#uncovered === 0 && room >= 0 ? [...this.#chosen] : undefined;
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

  /**
   * Picks the uncovered element that the fewest open sets hold, and returns those sets, best first. Returns none if
   * `room` more sets cannot complete a cover.
   */
  #options(room: number): number[] {
    const { holders } = this.#system;
    const [timesCovered, gain, worth, open] = [
      this.#timesCovered,
      this.#gain,
      this.#prices.worth,
      this.#open,
    ];
    const spare = room + TOLERANCE - this.#prices.bound(this.#state, room);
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
    return holders[tightest].filter((set) => open[set]).sort((a, b) => worth[b] - worth[a]);
  }
}
