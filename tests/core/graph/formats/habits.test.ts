import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGraphs } from '../../../../src/lib/core/graph/formats/read.ts';
import { GRAPH_WRITERS } from '../../../../src/lib/core/graph/formats/write.ts';
import { edgesOf } from '../../../../src/lib/core/graph/graph.ts';
import { randomRegularGraph } from '../../../../src/lib/core/graph/random-regular.ts';
import { seededRandom } from '../../../../src/lib/core/random.ts';
import { decodeText } from '../../../../src/lib/core/text/decode.ts';
import { listHabits, typedWith, unlessRefused } from '../../habits.ts';

const byLabel = ({ labels, neighbours }) =>
  Object.fromEntries(labels.map((name, v) => [name, neighbours[v].map((u) => labels[u]).sort()]));
const read = (text) => byLabel(readGraphs(text)[0].graph);
const pairsOf = (graph) => edgesOf(graph).map((edge) => edge.map((v) => graph.labels[v]));
const holds = (property) => fc.assert(property, { numRuns: 150, seed: 19 });

const NAMES = [
  'a b c d e f g h',
  '1 2 3 4 5 6 7 8',
  'v1 v2 v3 v4 v5 v6 v7 v8',
  'Ann Bob Cyd Dee Eve Fay Gus Zoë',
];
const cubic = fc
  .tuple(fc.integer({ min: 2, max: 4 }), fc.nat(), fc.constantFrom(...NAMES))
  .map(([half, seed, names]) => ({
    ...randomRegularGraph(2 * half, 3, seededRandom(seed)),
    labels: names.split(' ', 2 * half),
  }));

const edgeLines = (pattern) => (graph) =>
  pairsOf(graph).map(([u, v]) => pattern.replace(/U|V/g, (end) => (end === 'U' ? u : v)));
const neighbourLines = (mark, open, gap, close) => (graph) =>
  Object.entries<string[]>(byLabel(graph)).map(([v, list]) => `${v}${mark} ${open}${list.join(gap)}${close}`);

const PLAIN = [
  ...[
    'U V',
    'U,V',
    'U\tV',
    'U-V',
    'U – V',
    'U -> V',
    '(U, V)',
    '{U, V},',
    '“U” “V”',
    '$U$ -- $V$',
    '$\\{U, V\\}$',
    '**U** - **V**',
    '`U` `V`',
  ].map((pattern) => [pattern, edgeLines(pattern)]),
  ['U: V W', neighbourLines(':', '', ' ', '')],
  ['U: {V, W}', neighbourLines(':', '{', ', ', '}')],
  ['U -> [V, W]', neighbourLines(' ->', '[', ', ', ']')],
];
const ODD = [
  '<U, V>',
  'U V;',
  'U V.',
  'U & V \\\\',
  'U to V',
  'U-V (bridge)',
  'U - V bridge',
  'U - V: 5',
  'U - V 5',
  'edge(U, V)',
  'edge U V',
  'U => V',
  '‘U’ ‘V’',
  '[U] [V]',
  '*U* *V*',
  '\\draw (U) -- (V);',
  'U -- V [color=red]',
  'U,V,',
  '| U | V |',
];

test.each(PLAIN)('a list of %j is read in any mix of habits', (_, lines) => {
  holds(
    fc.property(
      cubic,
      listHabits,
      (graph, habits) => void expect(read(typedWith(habits, lines(graph)))).toEqual(byLabel(graph)),
    ),
  );
});

test.each(ODD)('a list of %j is read the same or refused', (pattern) => {
  holds(
    fc.property(
      cubic,
      listHabits,
      fc.constantFrom([], ['end'], ['…'], ['That is all']),
      (graph, habits, end) => {
        const text = typedWith(habits, [
          ...edgeLines(pattern)(graph),
          ...(graph.labels[0] === 'Ann' ? [] : end),
        ]);
        expect(unlessRefused(() => read(text), byLabel(graph))).toEqual(byLabel(graph));
      },
    ),
  );
});

test('a Markdown table of edges, or a matrix, is read under any title', () => {
  const table = (head, rows) => [head, head.map(() => ':--'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  holds(
    fc.property(
      cubic,
      listHabits,
      fc.constantFrom(['From', 'To'], ['x', 'y'], ['One end', 'Other end']),
      (graph, habits, head) => {
        const { labels, neighbours } = graph;
        const bits = labels.map((name, v) => [
          name,
          ...labels.map((_, u) => Number(neighbours[v].includes(u))),
        ]);
        for (const lines of [table(head, pairsOf(graph)), table(['', ...labels], bits)]) {
          expect(read(typedWith({ ...habits, marker: '' }, lines))).toEqual(byLabel(graph));
        }
      },
    ),
  );
});

test('JSON is read at any indentation, and in a fence', () => {
  holds(
    fc.property(cubic, fc.constantFrom('', ' ', '    ', '\t'), fc.boolean(), (graph, indent, isFenced) => {
      for (const value of [pairsOf(graph), byLabel(graph), { edges: pairsOf(graph) }]) {
        const json = JSON.stringify(value, null, indent);
        expect(read(isFenced ? `\`\`\`json\n${json}\n\`\`\`` : json)).toEqual(byLabel(graph));
      }
    }),
  );
});

test('a file that counts or closes its parts is refused wherever a line is the first to be lost', () => {
  holds(
    fc.property(cubic, fc.nat(), (graph, cut) => {
      const [order, edges] = [graph.labels.length, edgeLines('U V')(graph)];
      const texts = [
        ...['dimacs', 'pace', 'dot', 'graphml', 'matrix'].map((key) => GRAPH_WRITERS[key].format({ graph })),
        [`${order} vertices, ${edges.length} edges`, ...edges].join('\n'),
        [`n = ${order}`, `m = ${edges.length}`, ...edges].join('\n'),
        [`${order} ${edges.length}`, ...edges].join('\n'),
      ];
      for (const text of texts) {
        expect(readGraphs(text)[0].graph.labels).toHaveLength(order);
        expect(
          () =>
            readGraphs(
              text
                .trim()
                .split('\n')
                .slice(0, -1 - (cut % 2))
                .join('\n'),
            ),
          text,
        ).toThrow(/Line \d/);
      }
    }),
  );
});

test.each([
  ['numbered-edges.txt', ['a', 'b', 'c']],
  ['label-graphics.gml', ['north', 'south']],
  ['utf16-edges.txt', ['Zoë', 'Ann', 'Lee']],
])('%s has the labels %j', (name, labels) => {
  expect(readGraphs(decodeText(readFileSync(`tests/fixtures/misread/${name}`)))[0].graph.labels).toEqual(
    labels,
  );
});

test.each([
  'graph [ node [ id 0 graphics [ label "box" ] label "<html><b>Ann</b></html>" ] ]',
  'graph { node [shape=record]; 0 [label="{<top> Ann}", xlabel="box"] }',
  '<graphml><graph><node id="Ann"><data key="d"><node id="box"/></data></node></graph></graphml>',
  '*Vertices 1\n1 “Ann”',
  '1 "Ann"\n#',
])('%j has one vertex, Ann', (text) => {
  expect(readGraphs(text)[0].graph.labels).toEqual(['Ann']);
});

test.each([
  ['Person Friend\nAnn Bob\nBob Cyd\nCyd Ann', 'Line 1 may be a title'],
  ['x,y\na,b\nb,c\nc,a', 'Line 1 may be a title'],
  ['0,1\n0,2\n0,3\n0,4\n2,3\n2,4\n3,4', 'Line 1 may be a title'],
  ['a b\nb c\nend', 'Line 3 may be a title, a remark'],
  ['K3\na b\nb c\nc a', 'Line 1 may be a title'],
  ['1 a-b\n2 b-c', 'Line 1 seems to hold more'],
  ['a: b\nb: a\nc: none', 'Line 3 has "none"'],
  ['Vertex 0: 1\nVertex 1: 0', 'Line 1 may not be a vertex'],
  ['| a | b |\n|-|-|\n| b | c |\n| c | a |', 'Line 1 may be a title'],
  ['{"m": 2, "edges": [[0, 1]]}', 'promises 2 edges'],
  ['a b\nB c', 'differ only in case'],
  ['a b,b c\nc d,d a', 'Line 1 has "a b" where one label belongs'],
  ['a-b 5\nb-c 3', 'Line 1 seems to hold more'],
  ['| Vertex | Neighbours |\n|-|-|\n| a | b, c |\n| b | a, c |', 'Line 3 has "b, c"'],
  ['Vertices: a b c\nEdges: a-b b-c', 'Line 1 may not be a vertex'],
  ['1: a b\n2: b c', 'Line 1 may not be a vertex'],
  ['a: b c d\nb: a c d', 'may be cut short'],
  ['{"name": "path", "a": ["b"], "b": ["a"]}', 'Line 1 has'],
  ["{'a': [('b', 2)], 'b': [('a', 2)]}", 'Line 1 has'],
  ['4\n0 1 0\n1 0 1\n0 1 0', 'Line 1 promises 4 vertices'],
  ['graph {\na – b }', 'Line 2 cannot be read as DOT'],
  ['graph {\n“a” -- “b” }', 'Line 2 cannot be read as DOT'],
  ['graph [ node [ id 0\nnode [ id 1 ] ] ]', 'Line 2 has "node" outside'],
  ['<gexf><graph>\n<nodes count="2"><node id="a"/></nodes></graph></gexf>', 'Line 2 promises 2 vertices'],
  ['<graphml><graph parse.edges="1"><node id="a"/></graph></graphml>', 'promises 1 edge'],
  ['*Vertices 3\n*Edges 2\n1 2', 'Line 2 promises 2 edges'],
])('%j is refused', (text, cause) => {
  expect(() => readGraphs(text)).toThrow(cause);
});
