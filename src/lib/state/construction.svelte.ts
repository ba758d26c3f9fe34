import type { Graph } from '../core/graph/graph';
import { lemma9Trace, type Lemma9Step } from '../core/reductions/lemma9';
import type { Timeline } from './timeline';

/** A place in the run of Lemma 9 on a regular graph. */
export class Construction implements Timeline {
  step = $state(0);
  #showPaths = $state(false);

  readonly trace = $derived.by(() => lemma9Trace(this.graph(), this.#showPaths));
  readonly current = $derived(this.trace.steps[this.step]);

  constructor(private readonly graph: () => Graph) {}

  get last(): number {
    return this.trace.steps.length - 1;
  }

  get showPaths(): boolean {
    return this.#showPaths;
  }

  /** Keeps the place. From a finished matching, showing paths goes back to the first that built it. */
  set showPaths(show: boolean) {
    const was = this.current;
    this.#showPaths = show;
    const isSameStep = (step: Lemma9Step) =>
      was.kind === 'path' || was.kind === 'matching'
        ? 'colour' in step && step.colour === was.colour
        : JSON.stringify(step) === JSON.stringify(was);
    this.step = this.trace.steps.findIndex(isSameStep);
  }
}
