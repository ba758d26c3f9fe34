import { EXAMPLES } from '$lib/core/languages/examples';
import { onGraph, type GraphSlides } from '$lib/features/dominating-set';
import { liveFigure, type FigureKind } from '$lib/features/slides';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import type { Timeline } from '$lib/kit/timeline/timeline';
import { GraphAsLanguage } from '../graph-as-language.svelte';
import { MembershipReduction } from '../membership.svelte';
import GraphAsLanguageView from './GraphAsLanguage.svelte';
import Lemma13 from './Lemma13.svelte';

const run = (membership: MembershipReduction, timeline: Timeline) =>
  liveFigure({
    timeline,
    view: Lemma13,
    props: { membership },
    searches: [membership.runs],
    explore: () => ['/languages', { tab: 'membership', membership: membership.saved.save() }],
  });

/** The class changes nothing in these figures, so they have no state to save. */
export const languageFigures = (graphs: GraphSlides): FigureKind[] => [
  onGraph(
    graphs,
    { name: 'language', description: 'A graph’s words as a regular expression and as a grammar.' },
    ({ reduction }) => {
      const graphAsLanguage = new GraphAsLanguage(() => reduction);
      const { expression, grammar } = graphAsLanguage;
      return liveFigure({
        view: GraphAsLanguageView,
        props: { graphAsLanguage },
        searches: [expression.query, expression.value, grammar.query, grammar.value],
        explore: () => ['/languages', { tab: 'carryover', carryover: graphAsLanguage.saved.save() }],
      });
    },
  ),
  {
    name: 'short-run',
    description: 'A machine looks for a double letter, one move at each click, and accepts.',
    place() {
      const membership = new MembershipReduction('automaton', { ...EXAMPLES.automaton[1], words: ['abcc'] });
      return run(membership, membership);
    },
  },
  {
    name: 'long-run',
    description: 'A Turing machine that has spent its budget of steps, and has not answered.',
    place() {
      const membership = new MembershipReduction('turing');
      membership.finish();
      return run(membership, new Steps(0));
    },
  },
];
