import { Clock } from '../../clock.ts';

class OutOfSteps extends Error {}

/** Rations a search by time, and by steps, so that attempts take turns in the same way on any machine. */
export class Effort {
  #clock = new Clock();
  #stepsLeft = Infinity;

  /** Leaves the enclosing call of `forSeconds` or `forSteps` once its ration is used up. */
  spend(steps: number): void {
    this.#clock.visit(steps);
    if ((this.#stepsLeft -= steps) < 0) throw new OutOfSteps();
  }

  forSeconds(seconds: number | undefined, search: () => void): void {
    this.#clock = new Clock(seconds);
    this.#clock.run(search);
  }

  forSteps(steps: number, search: () => void): void {
    this.#stepsLeft = steps;
    try {
      search();
    } catch (error) {
      if (!(error instanceof OutOfSteps)) throw error;
    } finally {
      this.#stepsLeft = Infinity;
    }
  }
}
