import * as v from 'valibot';
import { Counterexample, SavedCounterexample } from './counterexample.svelte';
import type { Work } from './saving/work';

const SavedToolkit = v.object({
  tab: v.picklist(['find', 'tests', 'diagnosis']),
  counterexample: SavedCounterexample,
});

/** The teaching assistant's three jobs. */
export class Toolkit implements Work<typeof SavedToolkit> {
  readonly schema = SavedToolkit;
  tab = $state<v.InferOutput<typeof SavedToolkit>['tab']>('find');
  readonly counterexample = new Counterexample();

  save() {
    return { tab: this.tab, counterexample: this.counterexample.save() };
  }

  restore({ tab, counterexample }: v.InferOutput<typeof SavedToolkit>): void {
    this.tab = tab;
    this.counterexample.restore(counterexample);
  }
}

export const toolkit = new Toolkit();
