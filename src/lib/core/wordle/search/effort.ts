import { Clock } from '../../clock.ts';

class OutOfSteps extends Error {}

/** Limits a search by time and by steps. Counting steps makes searches take turns in the same way on any machine. */
export class Effort {
  #clock = new Clock();
  #stepsLeft = Infinity;

  /** Records work, and aborts the enclosing `forSeconds` or `forSteps` call once its limit is reached. */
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
