import { MAX_DRAWN_VERTICES } from '$lib/core/graph/drawing';
import { saveTurns } from '$lib/core/hangman/saved-turns';
import { InputError } from '$lib/core/input-error';
import { counted } from '$lib/core/prose';
import { playUntilHit } from '$lib/core/reductions/guesses';
import { wordLengthFor } from '$lib/core/reductions/hitting-set/encoding';
import { guessesAreValues } from '$lib/core/reductions/sat/arguments/guesses-are-values';
import { FORMULA_EXAMPLES } from '$lib/core/reductions/sat/examples';
import { readFormulaWithNotes } from '$lib/core/reductions/sat/formats/read';
import type { Formula, Literal } from '$lib/core/reductions/sat/formula';
import { SAT } from '$lib/core/reductions/sat/problem';
import { sat } from '$lib/core/reductions/sat/reduction';
import type { WorkedFormula } from '$lib/core/reductions/sat/worked-example';
import type { Reading } from '$lib/core/text/typed-list';
import { Typed, TypedStages } from '$lib/features/hitting-set';
import { saved } from '$lib/kit/saving/saved';

const examples = Object.values(FORMULA_EXAMPLES);

function readDrawable(text: string): Reading<Formula> {
  const reading = readFormulaWithNotes(text);
  const formula = reading.instance;
  const { variables, clauses } = formula;
  // Each variable counts three times, because the encode stage draws its two literals and a box.
  if (3 * variables.length + clauses.length > MAX_DRAWN_VERTICES) {
    throw new InputError(
      `It has ${counted(variables.length, 'variable')} and ${counted(clauses.length, 'clause')}. These pages draw at most ${MAX_DRAWN_VERTICES} in all, counting each variable three times. The command “hangman-lab reduce” takes more.`,
    );
  }
  wordLengthFor(SAT.setFamilyOf(formula));
  return reading;
}

export class SatStages extends TypedStages<Formula> {
  readonly typed = new Typed(examples[0], readDrawable, () => this.instanceChanged(), {
    noun: 'formula',
    examples,
  });
  readonly saved = saved(this, { formula: this.typed.saved, stages: this.savedIfFitting });

  constructor() {
    super(sat);
    // The proof opens after Lemma A, which the encode stage has just shown.
    this.proof.open(guessesAreValues.id);
  }

  override get fixedD(): number {
    return this.instance.variables.length;
  }
}

/** The state of the stage pages once these values have been guessed. */
export function savedGame({ text, dictionary }: WorkedFormula, guesses: readonly Literal[]) {
  const stages = new SatStages();
  const { turns } = playUntilHit(dictionary, guesses);
  const match = { ...stages.match.saved.save(), turns: saveTurns(turns), step: turns.length };
  return { formula: text, stages: { ...stages.savedStages.save(), match } };
}
