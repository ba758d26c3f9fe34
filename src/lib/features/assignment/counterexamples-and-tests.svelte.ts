import * as v from 'valibot';
import { TranscriptCheck } from './assignment.svelte';
import { Tests } from './tests.svelte';
import { Counterexample } from '$lib/features/counterexamples';
import { optional, saved } from '$lib/kit/saving/saved';
import { tabbed } from '$lib/kit/saving/tabbed';

const Tab = v.picklist(['find', 'tests', 'diagnosis']);

/** The state of the page on which a teaching assistant finds counterexamples, makes tests and checks transcripts. */
export class CounterexamplesAndTests {
  tab = $state<v.InferOutput<typeof Tab>>('find');
  readonly counterexample = new Counterexample();
  readonly tests = new Tests();
  readonly diagnosis = new TranscriptCheck();

  readonly saved = tabbed(
    saved(
      this,
      {
        tab: Tab,
        counterexample: optional(this.counterexample.saved),
        tests: optional(this.tests.saved),
        diagnosis: optional(this.diagnosis.saved),
      },
      {
        show: {
          counterexample: () => (this.tab = 'find'),
          tests: () => (this.tab = 'tests'),
          diagnosis: () => (this.tab = 'diagnosis'),
        },
      },
    ),
    { find: ['counterexample'], tests: ['tests'], diagnosis: ['diagnosis'] },
  );
}
