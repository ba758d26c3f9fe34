/** The terms that the proof's slides define, and recall before each argument. */
import type { Bullet } from '$lib/kit/slides/entry';

export const TERMS = {
  value: ['The value $W$', 'The most misses that the setter can force, however well the guesser plays.'],
  question: [
    'Evil Hangman',
    'Given a dictionary and a number $d$, can the setter force $d$ misses? That is, is $W ≥ d$?',
  ],
  cheat: ['The cheat', 'The setter may give any answer, so long as some word fits all its answers.'],
  gamma: [
    'The number $γ$',
    'The size of a smallest dominating set. A vertex dominates itself and its neighbours.',
  ],
  regular: ['3-regular', 'Every vertex has three neighbours.'],
  encoding: [
    'An encoding',
    'It has a word for each vertex: that vertex, and then its neighbours in some order.',
  ],
  proper: [
    'A proper encoding',
    'The word of a vertex is that vertex and then its neighbours, and no two words have the same letter in the same position.',
  ],
  matching: ['Perfect matching', 'A set of edges that touches every vertex exactly once.'],
  hall: [
    'Hall’s theorem',
    'Take two rows of vertices, of equal length, with edges only between the rows. If, for every $k$, any $k$ upper vertices are joined to at least $k$ lower ones, there is a perfect matching. We quote this, and do not prove it.',
  ],
  reduction: [
    'A reduction',
    'It turns each input of one question into an input of another, in polynomial time, so that both have the same answer. The first question then “reduces to” the second.',
  ],
  coNPHard: [
    'coNP-hard',
    'Every question in coNP reduces to it. Reductions can be chained, so it is enough to reduce one coNP-hard question to it.',
  ],
} satisfies Record<string, Bullet>;

export const HARDNESS_TERMS: readonly Bullet[] = [
  [
    'NP',
    'The yes-or-no questions for which every yes has a short proof, one that can be checked in polynomial time.',
  ],
  [
    'coNP',
    'The same questions with yes and no swapped, so every no has a short proof. Nobody knows whether NP and coNP are equal.',
  ],
  TERMS.reduction,
  [
    'NP-hard',
    'Every question in NP reduces to it. No polynomial-time algorithm is known for any NP-hard question.',
  ],
  TERMS.coNPHard,
];
