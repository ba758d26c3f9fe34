import type { SLIPS } from '$lib/features/glossary';
import {
  graphAsLanguage,
  family,
  figure1,
  figure3,
  figure4,
  game,
  membership,
  onWords,
  section,
  stage,
  wordle,
  wordleCorollary1,
  wordleTheorem3,
  type LiveExample,
} from './examples';

export interface Entry {
  readonly name: string;
  /** The result in our own words, with TeX between dollar signs. */
  readonly says: string;
  readonly example: LiveExample;
  readonly slips?: readonly (keyof typeof SLIPS)[];
}

const tex = String.raw;

const threeWords = (settings: object) => onWords('Three words', ['form', 'from', 'quiz'], settings);

const EVIL_HANGMAN: readonly Entry[] = [
  {
    name: 'Figure 1',
    says: 'A setter who changes her word, but never an answer, wins a game that an honest one would lose.',
    example: figure1(1),
    slips: ['budget'],
  },
  {
    name: 'Equation 1',
    says: 'Against a given setter, the value $W$ of a game is the fewest misses with which a guesser can spell the word.',
    example: threeWords({ setter: 'greedy', view: 'tree' }),
  },
  {
    name: 'Equation 2',
    says: 'In perfect play, the setter picks the answer that leads to the most misses, and the guesser picks the letter that leads to the fewest.',
    example: threeWords({ view: 'tree' }),
  },
  {
    name: 'Algorithm 1',
    says: 'GreedyCheater keeps a largest family of words: it gives the answer that the most words fit.',
    example: game((play) => (play.setter = 'greedy')),
    slips: ['algorithm1'],
  },
  {
    name: 'Theorem 1',
    says: tex`Greedy cheating can be far worse than perfect cheating. Counting the misses that each forces, no constants $c$ and $b$ give $\text{optimal} \le c \cdot \text{greedy} + b$ on every dictionary.`,
    example: family(8),
    slips: ['theorem1'],
  },
  {
    name: 'Figure 2',
    says: 'Five words on which greedy forces fewer misses than it could.',
    example: family(2),
  },
  {
    name: 'Theorem 2',
    says: tex`It is coNP-hard to decide whether the setter can force $d$ misses, even for words of length 4. The alphabet must grow with the input.`,
    example: stage('/proof', ({ proof }) => proof.open('theorem2')),
    slips: ['theorem2'],
  },
  {
    name: 'Definition 3',
    says: 'A graph is $k$-regular if every vertex has $k$ neighbours.',
    example: stage('/graph'),
  },
  {
    name: 'Definition 4',
    says: 'A set of vertices is dominating if every vertex is in it or next to one of its members. The size of a smallest such set is $\\gamma$.',
    example: section('dominating-sets'),
  },
  {
    name: 'Theorem 5',
    says: tex`It is NP-hard to decide whether $d$ vertices can dominate a 3-regular graph (Kikuno, Yoshida and Kakuda).`,
    example: stage('/proof', ({ proof }) => proof.open('theorem2')),
  },
  {
    name: 'Definition 6',
    says: 'The word of a vertex is its own letter, followed by its neighbours’ letters.',
    example: stage('/encode'),
  },
  {
    name: 'Definition 7',
    says: 'A list of words encodes a graph if it has one such word for each vertex, as in Figure 3(b).',
    example: figure3('b'),
  },
  {
    name: 'Definition 8',
    says: 'An encoding is proper if each letter stands at each position in exactly one word, as in Figure 3(c).',
    example: figure3('c'),
  },
  {
    name: 'Lemma 9',
    says: 'Three perfect matchings give any 3-regular graph a proper encoding in polynomial time, as in Figure 4.',
    example: figure4,
    slips: ['lemma9'],
  },
  {
    name: 'Lemma 10',
    says: tex`If $d$ vertices can dominate the graph, then on a proper encoding the guesser wins with fewer than $d$ misses.`,
    example: stage('/proof', ({ proof }) => proof.open('lemma10')),
  },
  {
    name: 'Lemma 11',
    says: tex`If no $d$ vertices dominate the graph, the setter can force $d$ misses.`,
    example: stage('/proof', ({ proof }) => proof.open('lemma11')),
  },
  {
    name: 'Section 5',
    says: 'The game stays coNP-hard when the words are given by a regular expression or a context-free grammar.',
    example: graphAsLanguage,
  },
  {
    name: 'Definition 12',
    says: tex`A kind of machine allows universal simulation if, from a machine $C$ and an input $w$, we can build a machine $C'$ that always accepts one word, $\alpha$, and accepts a second word, $\beta$, exactly when $C$ accepts $w$.`,
    example: membership('automaton', (run) => (run.watched = 'primed')),
  },
  {
    name: 'Lemma 13',
    says: 'For such machines, Evil Hangman is as hard as deciding whether $C$ accepts $w$.',
    example: membership('automaton'),
    slips: ['lemma13'],
  },
  {
    name: 'Theorem 14',
    says: 'When a linear bounded automaton gives the words, Evil Hangman is PSPACE-complete.',
    example: membership('automaton', (run) => run.finish()),
  },
  {
    name: 'Theorem 15',
    says: 'When a Turing machine gives the words, Evil Hangman is undecidable.',
    example: membership('turing', (run) => run.finish()),
  },
  {
    name: 'Section 6',
    says: tex`For $n$ words of length $k$ over $\sigma$ letters, the value $W$ can be found in time $n \cdot 2^{O(\sigma + k)}$.`,
    example: game((play) => (play.view = 'lengths')),
  },
];

const WORDLE: readonly Entry[] = [
  {
    name: 'Marking',
    says: 'Letters in the right place turn green. Then, from the left, a letter turns yellow if the secret has a copy of it that is not yet accounted for.',
    example: wordle('play'),
  },
  {
    name: 'The algorithm',
    says: tex`The guesser can win in $\ell$ guesses if some first guess, however it is coloured, leaves a game that can be won in $\ell - 1$.`,
    example: wordle('recursion'),
    slips: ['wordleGuesses'],
  },
  {
    name: 'Theorem 1',
    says: tex`Wordle is NP-hard, and W[2]-hard in the number of guesses $\ell$, by a reduction from Almost Set Cover. Mandakh’s article does not give the words of this reduction, so we made our own.`,
    example: wordle('cover'),
    slips: ['wordleConclusion'],
  },
  {
    name: 'Theorem 2',
    says: tex`It is hard with five letters too: a 4-regular graph gives words that take between $\gamma$ and $\gamma + 4$ guesses, where $\gamma$ is the size of its smallest dominating set.`,
    example: wordle('domination'),
  },
  {
    name: 'Corollary 1',
    says: 'It is NP-hard to estimate the number of guesses needed to within a factor of $1 + 1/390$.',
    example: wordleCorollary1,
  },
  {
    name: 'Lemma 2',
    says: tex`If the number of guesses is fixed, trying every way to play takes polynomial time.`,
    example: wordle('recursion', (recursion) => (recursion.step = recursion.last)),
  },
  {
    name: 'Lemma 3',
    says: tex`With an alphabet of $\sigma$ letters, always guessing a word that could still be the secret wins within $\sigma$ guesses.`,
    example: wordle('alphabet'),
  },
  {
    name: 'Theorem 3',
    says: 'With a fixed alphabet, Wordle can be solved in polynomial time.',
    example: wordleTheorem3,
  },
];

export const PAPERS = {
  hangman: {
    authors: 'Jérémy Barbay and Bernardo Subercaseaux',
    title: 'The Computational Complexity of Evil Hangman',
    doi: '10.4230/LIPIcs.FUN.2021.23',
    note: 'FUN 2021.',
    entries: EVIL_HANGMAN,
  },
  wordle: {
    authors: 'Daniel Lokshtanov and Bernardo Subercaseaux',
    title: 'Wordle is NP-hard',
    doi: '10.4230/LIPIcs.FUN.2022.19',
    note: 'FUN 2022. We follow Jasu Mandakh’s article on it, and the slips are the article’s.',
    entries: WORDLE,
  },
} as const;
