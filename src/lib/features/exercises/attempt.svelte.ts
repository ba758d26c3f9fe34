import * as v from 'valibot';
import type { ExerciseProblem, Remark, Grade } from '$lib/core/exercises/problem';
import { SavedAttempt } from '$lib/core/exercises/saved-answers';
import { validated, requireFit } from '$lib/core/saved/file';
import { field, optional } from '$lib/kit/saving/saved';

/**
 * A student's work on one problem. The solution is shown as the last hint, and never overwrites the
 * student's answer.
 */
export class Attempt<P extends ExerciseProblem<unknown> = ExerciseProblem<unknown>> {
  readonly #pose: () => P;
  /** The problem is generated only when it is first needed. */
  readonly problem = $derived.by(() => this.#pose());
  #answer = $state.raw<P['blank']>();
  #isChecked = $state(false);
  #hintsTaken = $state(0);
  /** The number of the hint that is shown, counted from 1, or 0 for none. */
  #hint = $state(0);

  readonly #verdict = $derived(
    this.#isChecked ? this.problem.check(this.#answer ?? this.problem.blank) : undefined,
  );
  readonly steps = $derived([...this.problem.hints, this.problem.solution]);
  readonly showsSolution = $derived(this.#hint === this.steps.length);
  readonly remark: Remark | Grade | undefined = $derived(this.steps[this.#hint - 1] ?? this.#verdict);

  /** `onChanged` is called after each thing that the student does, but not when a saved attempt is restored. */
  constructor(
    pose: () => P,
    private readonly onChanged: () => void,
  ) {
    this.#pose = pose;
  }

  /** What the picture shows. */
  get answer(): P['blank'] {
    return this.showsSolution ? this.problem.solution.answer : (this.#answer ?? this.problem.blank);
  }
  set answer(answer: P['blank']) {
    if (this.showsSolution) return;
    this.#answer = answer;
    this.#isChecked = false;
    this.onChanged();
  }

  get isSolved(): boolean {
    return this.#verdict?.isRight ?? false;
  }
  get hint(): number {
    return this.#hint;
  }
  get hintsTaken(): number {
    return this.#hintsTaken;
  }

  check(): void {
    this.#isChecked = true;
    this.#hint = 0;
    this.onChanged();
  }

  /** Hints open in order. Passing 0 hides them. */
  showHint(hint: number): void {
    if (hint > this.#hintsTaken + 1) return;
    this.#hint = hint;
    this.#hintsTaken = Math.max(this.#hintsTaken, hint);
    this.onChanged();
  }

  readonly saved = optional(
    field(
      SavedAttempt,
      () => ({
        answer: this.#answer,
        isChecked: this.#isChecked,
        hintsTaken: this.#hintsTaken,
        hint: this.#hint,
      }),
      ({ answer, isChecked, hintsTaken, hint }) => {
        requireFit(hint <= hintsTaken && hintsTaken <= this.steps.length, 'a hint');
        this.#answer = validated(v.optional(this.problem.schema), answer);
        [this.#isChecked, this.#hintsTaken, this.#hint] = [isChecked, hintsTaken, hint];
      },
    ),
    () => this.#answer !== undefined || this.#isChecked || this.#hintsTaken > 0,
  );
}
