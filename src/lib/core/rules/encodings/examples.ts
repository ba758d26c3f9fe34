/** The rules that the editor offers. They run in the sandbox, as a user's do. */
import { firstState } from '../../random.ts';
import type { RuleExample } from '../rule.ts';
import type { OrderChoice } from './order-rule.ts';

const ORDERS = {
  sorted: {
    says: 'in alphabetical order',
    neighbours: 'graph.neighbours(v).sort()',
  },
  clockwise: {
    says: 'clockwise in the drawing',
    neighbours: 'graph.neighbours(v).sort((a, b) => angle(v, a) - angle(v, b))',
    before: () => `  // The direction from v to u, clockwise from twelve o'clock.
  function angle(v, u) {
    const from = graph.position(v);
    const to = graph.position(u);
    const turn = 2 * Math.PI;
    return (Math.atan2(to.x - from.x, from.y - to.y) + turn) % turn;
  }
`,
  },
  random: {
    says: 'shuffled',
    neighbours: 'shuffled(graph.neighbours(v))',
    before: (seed: number) => `  let seed = ${firstState(seed)}; // Another number gives other shuffles.
  function shuffled(list) {
    for (let i = list.length - 1; i >= 0; i--) {
      seed = (1664525 * seed + 1013904223) % 2 ** 32;
      const j = Math.floor((seed / 2 ** 32) * (i + 1));
      [list[i], list[j]] = [list[j], list[i]];
    }
    return list;
  }
`,
  },
  matchings: {
    says: 'with no letter twice in a column',
    neighbours: 'arranged.shift()',
    before: () => '  const arranged = arrange(graph.vertices.map((v) => graph.neighbours(v)));\n',
  },
};

const PLACES = {
  first: { says: 'the vertex, then its neighbours', word: 'words.push([v, ...neighbours]);' },
  sorted: {
    says: 'the vertex in its alphabetical place\n// among its neighbours, which are',
    word: `const place = neighbours.filter((u) => u < v).length;
    words.push(neighbours.toSpliced(place, 0, v));`,
  },
  omitted: { says: 'its neighbours', word: 'words.push(neighbours);' },
};

const claiming = (quantity: string) => `// The number of misses, W, that you expect.
export function claim(graph) {
  return ${quantity}(graph) - 1;
}
`;

/** The rule that `--order`, `--vertex` and `--seed` choose, written out for the editor. */
export function sourceOfOrder({ order, vertex = 'first', seed = 1 }: OrderChoice): string {
  const chosen = ORDERS[order];
  return `import { ${order === 'matchings' ? 'arrange, ' : ''}dominationNumber } from 'evil-hangman-lab/rules';

// A word for each vertex: ${PLACES[vertex].says} ${chosen.says}.
export function encode(graph) {
${'before' in chosen ? chosen.before(seed) : ''}  const words = [];
  for (const v of graph.vertices) {
    const neighbours = ${chosen.neighbours};
    ${PLACES[vertex].word}
  }
  return words;
}

${claiming('dominationNumber')}`;
}

const DOMINATING_SET = `import { arrange, dominationNumber } from 'evil-hangman-lab/rules';

// A word for each vertex: the vertex and its neighbours.
export function encode(graph) {
  const sets = [];
  for (const v of graph.vertices) {
    sets.push([v, ...graph.neighbours(v)]); // ... is Python's *
  }
  // arrange spells each set with no letter twice in a column.
  return arrange(sets);
}

${claiming('dominationNumber')}`;

const VERTEX_COVER = `import { arrange, vertexCoverNumber } from 'evil-hangman-lab/rules';

// A word for each edge: its two ends.
export function encode(graph) {
  const sets = [];
  for (const [u, v] of graph.edges) {
    sets.push([u, v]); // Any string is a symbol: u + v would be one.
  }
  // arrange spells each set with no letter twice in a column.
  return arrange(sets);
}

${claiming('vertexCoverNumber')}`;

const TOTAL_DOMINATION = `import { arrange, totalDominationNumber } from 'evil-hangman-lab/rules';

// A word for each vertex: its neighbours, without the vertex itself.
export function encode(graph) {
  // In Python: [graph.neighbours(v) for v in graph.vertices]
  const sets = graph.vertices.map((v) => graph.neighbours(v));
  return arrange(sets);
}

${claiming('totalDominationNumber')}`;

const BLANK = `import { arrange } from 'evil-hangman-lab/rules';

// graph.vertices       ['a', 'b', 'c', ...]
// graph.edges          [['a', 'b'], ['a', 'c'], ...]
// graph.neighbours(v)  ['b', 'c', ...]
export function encode(graph) {
  const words = [];
  for (const v of graph.vertices) {
    words.push([v]); // A word is an array of strings.
  }
  return words; // Or arrange(words), for no letter twice in a column.
}

// To test a claim about W, take away the slashes.
// export function claim(graph) {
//   return graph.vertices.length - 1;
// }
`;

export const ENCODING_EXAMPLES: readonly RuleExample[] = [
  { name: 'Sorted neighbours', source: sourceOfOrder({ order: 'sorted' }) },
  { name: 'The whole word sorted', source: sourceOfOrder({ order: 'sorted', vertex: 'sorted' }) },
  { name: 'Clockwise neighbours', source: sourceOfOrder({ order: 'clockwise' }) },
  { name: 'Shuffled neighbours', source: sourceOfOrder({ order: 'random' }) },
  { name: 'Dominating Set', source: DOMINATING_SET },
  { name: 'Vertex Cover', source: VERTEX_COVER },
  { name: 'Total Domination', source: TOTAL_DOMINATION },
  { name: 'A blank start', source: BLANK },
];
