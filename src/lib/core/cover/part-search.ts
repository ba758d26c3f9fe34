import type { Clock } from '../clock.ts';
import { CoverSearch } from './cover-search.ts';
import { LocalSearch } from './local-search.ts';
import type { Part } from './part.ts';
import { SWEEPS } from './prices.ts';

/** Local search starts only after this many states, since most small problems are solved before it would help. */
const STATES_BEFORE_SWAPS = 10;
/** At first local search gets about as much time as the exact search, and after this many states far less. */
const EAGER_STATES = 1000;
const LATE_STATES_PER_TURN = 8;
const ELEMENTS_PER_SWAP = 4;

/** The steps that a search may still take. The count can fall below 0, since a state is never cut short. */
export interface Allowance {
  steps: number;
}

/** Exact and local search, which take turns to narrow the bounds of a part. */
export class PartSearch {
  readonly #part: Part;
  readonly #clock: Clock;
  readonly #exact: Generator<number[] | undefined, void>;
  #local: LocalSearch | undefined;
  #states = 0;

  constructor(part: Part, clock: Clock) {
    this.#part = part;
    this.#clock = clock;
    this.#exact = new CoverSearch(part.component).states(() => part.upper - 1, clock);
  }

  /** Searches until the part is solved or the allowance is used up. Returns true if it is solved. */
  solves(allowance: Allowance): boolean {
    const part = this.#part;
    while (!part.isSolved && allowance.steps > 0) {
      const state = this.#exact.next();
      if (state.done) part.narrow(part.upper);
      else {
        allowance.steps -= SWEEPS * part.component.holders.length;
        part.offer(state.value ?? this.#swap());
      }
    }
    return part.isSolved;
  }

  /** Runs local search if it is its turn, and returns the smaller cover if it finds one. */
  #swap(): number[] | undefined {
    const states = ++this.#states;
    if (states <= STATES_BEFORE_SWAPS) return undefined;
    if (states >= EAGER_STATES && states % LATE_STATES_PER_TURN !== 0) return undefined;
    const { component, best } = this.#part;
    this.#local ??= new LocalSearch(component, best);
    return this.#local.improve(
      best.length,
      Math.ceil(component.holders.length / ELEMENTS_PER_SWAP),
      this.#clock,
    );
  }
}
