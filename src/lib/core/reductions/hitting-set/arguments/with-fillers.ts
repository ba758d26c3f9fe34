import type { SetProblem } from '../problem.ts';
import type { Construction } from './example.ts';

/** The construction for any family of sets. It is not in the papers, so its results have letters and not numbers. */
export const withFillers = <Instance>({ name, quantity, wording }: SetProblem<Instance>): Construction => ({
  hasFillers: true,
  headings: {
    properWords: { id: 'proper-words', tag: 'Lemma A' },
    guesserWins: { id: 'guesser-wins', tag: 'Lemma B' },
    setterWins: { id: 'setter-wins', tag: 'Lemma C' },
    hardness: { id: 'hardness', tag: 'Theorem D' },
  },
  theorem: {
    statement: `On the words made from ${name}, $W = ${quantity.name} − 1$. So it is coNP-hard to decide whether the setter can force $d$ misses.`,
    question: `$d$ ${wording.elements} can ${wording.touch} ${wording.all}`,
    encode: {
      claim: `Give each ${wording.set} its word, and keep the same $d$. This takes polynomial time.`,
      reason: 'Lemma A does it.',
    },
  },
});
