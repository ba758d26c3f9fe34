import { MAX_DRAWN_VERTICES } from '$lib/core/graph/drawing';
import { InputError } from '$lib/core/input-error';
import { counted } from '$lib/core/prose';
import { wordLengthFor } from '$lib/core/reductions/hitting-set/encoding';
import { SET_EXAMPLES } from '$lib/core/reductions/hitting-set/examples';
import type { SetFamily } from '$lib/core/reductions/hitting-set/set-family';
import { readSetsWithNotes } from '$lib/core/reductions/hitting-set/read';
import { hittingSet } from '$lib/core/reductions/hitting-set/reduction';
import type { Reading } from '$lib/core/text/typed-list';
import { saved } from '$lib/kit/saving/saved';
import { TypedStages } from './typed-stages.svelte';
import { Typed } from './typed.svelte';

const examples = Object.values(SET_EXAMPLES);

function readDrawable(text: string): Reading<SetFamily> {
  const reading = readSetsWithNotes(text);
  const family = reading.instance;
  const { elements, sets } = family;
  if (elements.length + sets.length > MAX_DRAWN_VERTICES) {
    throw new InputError(
      `It has ${counted(sets.length, 'set')} and ${counted(elements.length, 'element')}, and this page draws at most ${MAX_DRAWN_VERTICES} in all. The command “hangman-lab reduce” takes more.`,
    );
  }
  wordLengthFor(family);
  return reading;
}

export class HittingSetStages extends TypedStages<SetFamily> {
  readonly typed = new Typed(examples[0], readDrawable, () => this.instanceChanged(), {
    noun: 'list of sets',
    examples,
  });
  readonly saved = saved(this, { sets: this.typed.saved, stages: this.savedIfFitting });

  constructor() {
    super(hittingSet);
  }
}
