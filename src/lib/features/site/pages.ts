/** The routes of a reduction's four stages. */
export const STAGES = ['/graph', '/encode', '/mirror', '/proof'];

/** The page of the header that a route belongs to. Another problem's stages belong to the paper's. */
export const listedRoute = (route: string): string =>
  route.replace(/^\/[^/]+(\/[^/]+)$/, (_, stage) => (stage === '/edit' ? STAGES[0] : stage));

export interface Page {
  readonly route: string;
  readonly name: string;
  readonly purpose: string;
}

export interface Group {
  readonly heading?: string;
  readonly pages: readonly Page[];
}

const page = (route: string, name: string, purpose: string): Page => ({ route, name, purpose });

// The header shows these four. A new page is one more line in a group.

export const LEARN = page('/read', 'Learn', 'The whole proof, as an article with live figures');

export const EXPLORE: readonly Group[] = [
  {
    heading: 'The proof in four stages',
    pages: [
      page('/graph', 'Graph', 'Draw a graph, or pick a famous one'),
      page('/encode', 'Encode', 'Turn the graph into words'),
      page('/mirror', 'Mirror', 'Play on the words and watch the graph'),
      page('/proof', 'Proof', 'See why perfect cheating is hard'),
    ],
  },
  {
    heading: 'Around the proof',
    pages: [
      page('/encodings', 'Encodings', 'Reorder the letters until the proof breaks'),
      page('/play', 'Play', 'Guess or cheat, with any list of words'),
      page('/greedy', 'Greedy', 'See the obvious way to cheat go wrong'),
      page('/wordle', 'Wordle', 'Find out why Wordle is hard too'),
      page('/languages', 'Languages', 'Play on the words of a grammar or machine'),
    ],
  },
];

export const TEACH: readonly Group[] = [
  {
    pages: [
      page('/lecture', 'Lecture', 'Live slides, with notes and a handout'),
      page('/exercises', 'Exercises', 'Homework that checks itself'),
      page('/problems', 'Problem set', 'Written problems, with solutions and a marking guide'),
      page('/counterexamples', 'Counterexamples', 'Word lists and tests for a programming assignment'),
    ],
  },
];

export const INDEX = page('/index', 'Index', 'Every result of the papers, what is open, and a glossary');
