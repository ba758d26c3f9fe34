import * as v from 'valibot';
import type { Graph } from '$lib/core/graph/graph';
import { encodedDictionary, encodingFromMatchings } from '$lib/core/reductions/dominating-set/encoding';
import { lemma9Trace, type Lemma9Step } from '$lib/core/reductions/dominating-set/lemma9';
import { Index } from '$lib/core/saved/parts';
import { field, saved } from '$lib/kit/saving/saved';
import type { Timeline } from '$lib/kit/timeline/timeline';

/** The step that the user has reached in Lemma 9's construction on a regular graph. */
export class Construction implements Timeline {
  step = $state(0);
  #showPaths = $state(false);

  readonly trace = $derived.by(() => lemma9Trace(this.graph(), this.#showPaths));
  readonly current = $derived(this.trace.steps[this.step]);
  readonly encoding = $derived(encodingFromMatchings(this.trace.matchings));
  readonly dictionary = $derived.by(() => encodedDictionary(this.graph(), this.encoding));

  readonly saved = saved(
    this,
    {
      step: Index,
      showPaths: field(v.boolean(), () => this.#showPaths),
    },
    {
      after: ({ step, showPaths }) => {
        this.#showPaths = showPaths;
        this.step = Math.min(step, this.last);
      },
    },
  );

  constructor(private readonly graph: () => Graph) {}

  get last(): number {
    return this.trace.steps.length - 1;
  }

  get showPaths(): boolean {
    return this.#showPaths;
  }

  /**
   * Stays at the same point of the construction. From a finished matching, it goes back to that matching's
   * first path.
   */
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
