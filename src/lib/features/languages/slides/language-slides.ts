import { EXAMPLES } from '$lib/core/languages/examples';
import type { DominatingSetStages } from '$lib/features/dominating-set';
import { GraphAsLanguage } from '../graph-as-language.svelte';
import { MembershipReduction } from '../membership.svelte';

/** The state of the slides on Hangman beyond finite lists. The class changes none of it, so none is saved. */
export class LanguageSlides {
  readonly graphAsLanguage: GraphAsLanguage;
  /** A run short enough to click through. */
  readonly accepting = new MembershipReduction('automaton', { ...EXAMPLES.automaton[1], words: ['abcc'] });
  /** A run that outlasts its budget, though it does end. */
  readonly unknown = new MembershipReduction('turing');

  constructor(reduction: DominatingSetStages) {
    this.graphAsLanguage = new GraphAsLanguage(() => reduction);
    this.unknown.finish();
  }

  get queries() {
    const { expression, grammar } = this.graphAsLanguage;
    return [
      expression.query,
      expression.value,
      grammar.query,
      grammar.value,
      this.accepting.runs,
      this.unknown.runs,
    ];
  }
}
