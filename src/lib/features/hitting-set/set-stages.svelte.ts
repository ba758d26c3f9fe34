import { wordLengthFor } from '$lib/core/reductions/hitting-set/encoding';
import type { SetFamily } from '$lib/core/reductions/hitting-set/set-family';
import { membershipEnds } from '$lib/core/reductions/hitting-set/membership-scene';
import type { SetProblem } from '$lib/core/reductions/hitting-set/problem';
import type { SetReduction } from '$lib/core/reductions/hitting-set/reduction';
import { colouringTrace, type ColouringStep } from '$lib/core/reductions/hitting-set/trace';
import { Index } from '$lib/core/saved/parts';
import { solveTask, Stages } from '$lib/features/reduction';
import { field, optional, saved } from '$lib/kit/saving/saved';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import { catchInputError } from '$lib/kit/ui/catch-input-error';

/** The stages of any `SetProblem`. A subclass adds `instance`, `edition` and `saved`. */
export abstract class SetStages<Instance = unknown> extends Stages<Instance> {
  readonly problem: SetProblem<Instance>;
  /** Changes when the picture should be fitted to the screen again. */
  abstract readonly edition: unknown;

  readonly family: SetFamily = $derived.by(() => this.problem.setFamilyOf(this.instance));
  /** Why the instance cannot be turned into words, or undefined if it can. */
  readonly refusal = $derived(catchInputError(() => ({ length: this.checkedLength() })).problem);

  readonly trace: readonly ColouringStep[] = $derived(colouringTrace(this.family));
  readonly colouring = new Steps(() => this.trace.length - 1);

  /** The saved form of everything but the instance. List it after the instance, which must be restored first. */
  readonly savedStages = optional(
    saved(this, {
      d: this.savedD,
      step: field(
        Index,
        () => this.colouring.save(),
        (step) => (this.colouring.step = step),
      ),
      match: this.match.saved,
      proof: this.proof.saved,
    }),
    () => this.isReady,
  );

  constructor(reduction: SetReduction<Instance>) {
    super(reduction, solveTask(reduction));
    this.problem = reduction.problem;
  }

  /** The length of the words. Throws an InputError if these pages cannot take the instance. */
  protected checkedLength(): number {
    return wordLengthFor(this.family);
  }

  get isReady(): boolean {
    return this.refusal === undefined;
  }

  override get tableLook() {
    const { family, dictionary } = this;
    return {
      firstFiller: family.elements.length,
      arcOf: (set: number, p: number) => membershipEnds(family, { set, element: dictionary.words[set][p] }),
    };
  }

  override instanceChanged(): void {
    this.colouring.step = 0;
    super.instanceChanged();
  }
}
