import { bounds } from '../../bounds.ts';
import { dominate } from '../../graph/domination.ts';
import type { Graph } from '../../graph/graph.ts';
import type { Construction } from '../hitting-set/arguments/example.ts';
import { guesserWins } from '../hitting-set/arguments/guesser-wins.ts';
import { hardness } from '../hitting-set/arguments/hardness.ts';
import { setterWins } from '../hitting-set/arguments/setter-wins.ts';
import type { Reduction } from '../reduction.ts';
import { lemma9 } from './arguments/lemma9.ts';
import { encodedDictionary, properEncoding } from './encoding.ts';
import { mirrorOf } from './mirror.ts';
import { DOMINATING_SET } from './problem.ts';

const ON_CUBIC_GRAPHS: Construction = {
  hasFillers: false,
  headings: {
    properWords: lemma9,
    guesserWins: { id: 'lemma10', tag: 'Lemma 10' },
    setterWins: { id: 'lemma11', tag: 'Lemma 11' },
    hardness: { id: 'theorem2', tag: 'Theorem 2' },
  },
  theorem: {
    statement:
      'Given a dictionary and a number $d$, it is coNP-hard to decide whether the setter can force $d$ misses, even when every word has 4 letters. The alphabet must grow with the input.',
    question: '$d$ vertices can dominate a 3-regular graph',
    encode: {
      claim: 'Turn the graph into a proper encoding, and keep the same $d$. This takes polynomial time.',
      reason:
        'Lemma 9 does it. A graph of $n$ vertices becomes $n$ words of 4 letters, on an alphabet of $n$ letters.',
    },
  },
};

export const lemma10 = guesserWins(DOMINATING_SET, ON_CUBIC_GRAPHS);
export const lemma11 = setterWins(DOMINATING_SET, ON_CUBIC_GRAPHS);
export const theorem2 = hardness(
  {
    ...DOMINATING_SET,
    hardness: 'Kikuno, Yoshida and Kakuda proved this in 1980. It is Theorem 5 in the paper.',
  },
  ON_CUBIC_GRAPHS,
);

/** Theorem 2: Dominating Set on 3-regular graphs, to Evil Hangman. */
export const dominatingSet: Required<Reduction<Graph>> = {
  quantity: DOMINATING_SET.quantity,
  solve: dominate,
  encode: (graph) => encodedDictionary(graph, properEncoding(graph)),
  valueFor: (gamma) => bounds(gamma - 1, gamma - 1),
  mirror: mirrorOf,
  arguments: [lemma9, lemma10, lemma11, theorem2],
};
