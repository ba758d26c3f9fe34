/** How hard the games are under each restriction, and who says so. */
import {
  anyGraph,
  formula,
  onWords,
  section,
  stage,
  threeLetters,
  twoLetters,
  vertexCover,
  wordle,
  wordleTheorem3,
  game,
  type LiveExample,
} from './examples';

/** All texts may hold TeX between dollar signs. */
export interface Restriction {
  readonly name: string;
  readonly verdict: string;
  /** What the papers say of it. */
  readonly published?: string;
  /** What this project adds to the papers. The page always labels it as ours. */
  readonly ours?: string;
  readonly isOpen?: boolean;
  readonly example: LiveExample;
}

const tex = String.raw;

const BY_LENGTH: readonly Restriction[] = [
  {
    name: '1 letter',
    verdict: 'Easy',
    ours: 'Each miss rules out just one word, so on $n$ words the setter forces $n - 1$ misses.',
    example: onWords('Five letters', [...'abcde'], { d: 5 }),
  },
  {
    name: '2 letters',
    verdict: 'coNP-complete',
    ours: 'Each edge of a graph is a word, and a miss covers edges. Two copies of the graph give away its smallest vertex cover.',
    example: twoLetters,
  },
  {
    name: '3 letters',
    verdict: 'coNP-complete',
    ours: 'With a third letter, one hit names the word. The setter then forces exactly one miss fewer than a smallest vertex cover has vertices.',
    example: vertexCover,
  },
  {
    name: '4 letters',
    verdict: 'coNP-complete',
    published:
      'Theorem 2 shows that it is coNP-hard, from Dominating Set on 3-regular graphs. The alphabet must grow with the input.',
    ours: 'It is also in coNP, as the next row says, and so it is complete.',
    example: stage('/proof', ({ proof }) => proof.open('theorem2')),
  },
  {
    name: 'Any length',
    verdict: 'coNP-complete',
    ours: 'It is in coNP: a winning plan for the guesser needs only one ending for each word, so it can be checked quickly. On the words of a formula, such a plan is a satisfying assignment.',
    example: formula,
  },
];

const BY_PARAMETER: readonly Restriction[] = [
  {
    name: 'Few letters in the alphabet, and short words',
    verdict: 'Fixed-parameter tractable',
    published: tex`Section 6 solves $n$ words of length $k$ over $\sigma$ letters in time $n \cdot 2^{O(\sigma + k)}$.`,
    example: game((play) => (play.view = 'lengths')),
  },
  {
    name: 'Few letters in the alphabet',
    verdict: 'Fixed-parameter tractable',
    ours: tex`The letters guessed and any one word that is left fix a position, so there are at most $n \cdot 2^\sigma$ positions, however long the words.`,
    example: threeLetters,
  },
  {
    name: 'Few misses',
    verdict: 'W[2]-hard for the guesser',
    published: 'Section 6 leaves this open.',
    ours: 'Any graph can be encoded if the words may be long, and the guesser stays under $d$ misses exactly when $d$ vertices dominate it.',
    example: anyGraph('Grid'),
  },
  {
    name: 'Few misses, and a fixed word length',
    verdict: 'Fixed-parameter tractable',
    published:
      'Section 6 asks this too, and notes that Theorem 2 cannot settle it: on 3-regular graphs, finding $d$ dominating vertices is fixed-parameter tractable.',
    ours: 'Counting settles it. A word is known from the turns in which its $k$ letters appear, so a guesser who stays under $d$ misses can tell at most $(d - 1 + k)^k$ words apart. With more words the setter wins, and with fewer the search is small.',
    example: section('counting'),
  },
];

const WORDLE: readonly Restriction[] = [
  {
    name: '5 letters',
    verdict: 'NP-hard',
    published:
      'This is its Theorem 2. The paper leaves open whether Wordle is in NP, and Mandakh’s article on it reports that Rosenbaum has since proved that it is.',
    example: wordle('domination'),
  },
  {
    name: 'Few guesses',
    verdict: 'W[2]-hard',
    published: 'This is its Theorem 1.',
    example: wordle('cover'),
  },
  {
    name: 'Few letters in the alphabet',
    verdict: 'Still open, as far as we know',
    published:
      'Its Theorem 3 gives polynomial time for each fixed alphabet. Whether that can be made fixed-parameter tractable is left open.',
    isOpen: true,
    example: wordleTheorem3,
  },
];

export const HARDNESS = [
  { game: 'Evil Hangman', by: 'by word length', rows: BY_LENGTH },
  { game: 'Evil Hangman', by: 'by parameter', rows: BY_PARAMETER },
  { game: 'Wordle', by: 'for comparison', rows: WORDLE },
] as const;
