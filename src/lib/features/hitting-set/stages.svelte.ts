import { MAX_DRAWN_VERTICES } from '$lib/core/graph/drawing';
import { InputError } from '$lib/core/input-error';
import { counted } from '$lib/core/prose';
import { wordLengthFor } from '$lib/core/reductions/hitting-set/encoding';
import { SET_EXAMPLES } from '$lib/core/reductions/hitting-set/examples';
import type { SetFamily } from '$lib/core/reductions/hitting-set/set-family';
import { readSets } from '$lib/core/reductions/hitting-set/read';
import { hittingSet } from '$lib/core/reductions/hitting-set/reduction';
import { saved } from '$lib/kit/saving/saved';
import { SetStages } from './set-stages.svelte';
import { hittingSetTasks } from './tasks';
import { Typed } from './typed.svelte';

const examples = Object.values(SET_EXAMPLES);

function readDrawable(text: string): SetFamily {
  const family = readSets(text);
  const { elements, sets } = family;
  if (elements.length + sets.length > MAX_DRAWN_VERTICES) {
    throw new InputError(
      `It has ${counted(sets.length, 'set')} and ${counted(elements.length, 'element')}, and this page draws at most ${MAX_DRAWN_VERTICES} in all. The command “hangman-lab reduce” takes more.`,
    );
  }
  wordLengthFor(family);
  return family;
}

export class HittingSetStages extends SetStages<SetFamily> {
  readonly typed = new Typed(examples[0], readDrawable, () => this.instanceChanged(), {
    noun: 'list of sets',
    examples,
  });
  readonly edition = $derived(JSON.stringify(this.typed.instance));
  readonly saved = saved(this, { sets: this.typed.saved, stages: this.savedStages });

  constructor() {
    super(hittingSet, hittingSetTasks.solve);
  }

  get instance(): SetFamily {
    return this.typed.instance;
  }
}
