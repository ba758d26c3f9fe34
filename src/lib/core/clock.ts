class OutOfTime extends Error {}
class OverRation extends Error {}

/** The steps that the enclosing `withinSteps` call has left. All clocks draw on the same count. */
let ration: { steps: number } | undefined;

/** When the enclosing `withinSeconds` call runs out. No clock runs past it. */
let latestDeadline = Infinity;

/** Runs `work`, and interrupts it wherever it is if it has not ended soon after `seconds`. */
export type CutOff = (seconds: number, work: () => void) => void;

let cutOff: CutOff | undefined;

/** Gives `Clock.enforce` the host's way to interrupt code. A page needs none, since it can end a worker. */
export function setCutOff(given: CutOff | undefined): void {
  cutOff = given;
}

/** Reading the time costs more than a small step of a search, so it is read once in this many steps. */
const STEPS_BETWEEN_READINGS = 20_000;

/** Counts the states a search visits, and stops it at its time limit. */
export class Clock {
  states = 0;
  #steps = 0;
  readonly #deadline: number;

  constructor(seconds = Infinity) {
    this.#deadline = Math.min(latestDeadline, seconds === Infinity ? Infinity : Date.now() + seconds * 1000);
  }

  get secondsLeft(): number {
    return Math.max(0, (this.#deadline - Date.now()) / 1000);
  }

  /** Records one state that takes about `steps` steps. Past the deadline, it aborts the enclosing `run`. */
  visit(steps: number): void {
    if (ration && (ration.steps -= steps) < 0) throw new OverRation();
    this.states++;
    this.spend(steps);
  }

  /** Records work that is not a new state. Past the deadline, it aborts the enclosing `run`. */
  spend(steps: number): void {
    if (this.isUpAfter(steps)) throw new OutOfTime();
  }

  /** Records work and says whether time is up. It does not abort, so the caller can keep what it has found. */
  isUpAfter(steps: number): boolean {
    this.#steps += steps;
    if (this.#steps < STEPS_BETWEEN_READINGS) return false;
    if (Date.now() >= this.#deadline) return true;
    this.#steps = 0;
    return false;
  }

  /** Aborts the enclosing `run`. Call it when an inner search has already run out of time. */
  stop(): never {
    throw new OutOfTime();
  }

  /** Runs `search` until it ends or time runs out. */
  run(search: () => void): void {
    try {
      search();
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }
  }

  /**
   * Like `run`, but the limit also holds in code that never reads the clock. The outermost call may be cut off anywhere,
   * with no `finally` run. So afterwards use only the results that `search` had finished, and none of its solvers' tables.
   * Returns undefined if `search` was stopped.
   */
  enforce<T>(search: () => T): T | undefined {
    const outer = { cutOff, ration, latestDeadline };
    let result: T | undefined;
    const work = () => this.run(() => (result = search()));
    cutOff = undefined;
    try {
      if (outer.cutOff && this.#deadline < Infinity) outer.cutOff(this.secondsLeft, work);
      else work();
    } finally {
      ({ cutOff, ration, latestDeadline } = outer);
    }
    return result;
  }
}

/**
 * The result of `work`, or undefined if its searches need more than `steps` steps between them.
 * Steps are counted and not timed, so a slow machine gives up on the same inputs as a fast one.
 */
export function withinSteps<T>(steps: number, work: () => T): T | undefined {
  const outer = ration;
  ration = { steps };
  try {
    return work();
  } catch (error) {
    if (error instanceof OverRation) return undefined;
    throw error;
  } finally {
    ration = outer;
  }
}

/** Runs `work` under one time limit, which also binds the searches that a user's rule starts inside it. */
export function withinSeconds<T>(seconds: number | undefined, work: () => T): T {
  const outer = latestDeadline;
  latestDeadline = Math.min(outer, Date.now() + (seconds ?? Infinity) * 1000);
  try {
    return work();
  } finally {
    latestDeadline = outer;
  }
}
