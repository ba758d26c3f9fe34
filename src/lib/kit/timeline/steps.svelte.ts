import { Index } from '$lib/core/saved/parts';
import { field } from '../saving/saved';
import type { Timeline } from './timeline';

/** A timeline whose content is a function of the step alone. */
export class Steps implements Timeline {
  #step = $state(0);

  protected readonly savedStep = field(
    Index,
    () => this.#step,
    (step) => (this.#step = step),
  );

  constructor(private readonly lastStep: number | (() => number)) {}

  get last(): number {
    return typeof this.lastStep === 'number' ? this.lastStep : this.lastStep();
  }
  get step(): number {
    return Math.min(this.#step, this.last);
  }
  set step(step: number) {
    this.#step = step;
  }

  /** The step to save. It is not limited to `last`, which may not be known yet. */
  save(): number {
    return this.#step;
  }
}
