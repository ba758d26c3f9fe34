import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatGraph6 } from '../../../../src/lib/core/graph/formats/graph6.ts';
import { readGraphs } from '../../../../src/lib/core/graph/formats/read.ts';
import { dominate } from '../../../../src/lib/core/graph/domination.ts';
import { edgesOf } from '../../../../src/lib/core/graph/graph.ts';
import { requireRegular } from '../../../../src/lib/core/graph/regularity.ts';
import expected from '../../../fixtures/graphs/expected.json';

const FOLDER = 'tests/fixtures/graphs';
const readFile = (name) => readGraphs(readFileSync(`${FOLDER}/${name}`, 'utf8'))[0];
const edgesIn = (text) => {
  const [{ graph }] = readGraphs(text);
  return edgesOf(graph)
    .map((edge) =>
      edge
        .map((v) => graph.labels[v])
        .sort()
        .join('~'),
    )
    .sort();
};

describe('files as people save them', () => {
  const cases = Object.entries<{ vertices?; gamma?; labels?; refused? }>(expected);

  test.each(cases.filter(([, { refused }]) => !refused))('%s', (name, { vertices, gamma, labels }) => {
    const { graph } = readFile(name);
    expect([graph.labels.length, dominate(graph).lower]).toEqual([vertices, gamma]);
    if (labels) expect(graph.labels).toEqual(labels);
  });

  test.each(cases.filter(([, { refused }]) => refused))('%s is refused', (name, { refused }) => {
    const read = () => requireRegular(readFile(name).graph, 3);
    expect(read).toThrow(new RegExp(refused.replace(/ \(.*/, '').replace(': ', '.*'), 'i'));
  });

  test.each(readdirSync(`${FOLDER}/petersen`))('%s is the Petersen graph', (name) => {
    const { labels, neighbours } = readFile(`petersen/${name}`).graph;
    const rank = labels.map(
      (label) => labels.filter((other) => parseInt(other, 36) < parseInt(label, 36)).length,
    );
    const sorted = rank.map((_, i) => neighbours[rank.indexOf(i)].map((v) => rank[v]));
    expect(formatGraph6({ labels, neighbours: sorted })).toBe('IheA@GUAo');
  });
});

test.each([
  'a b\nb c',
  '\uFEFF# a path\r\na\tb\r\n\r\nb\tc\r\nc\tb',
  'a  b # first\n% note\nb\tc',
  'a, b\nb, c',
  '```dot\ngraph { a -- b -- c }\n```',
  'Source,Target,Note\na,b,\n,,x\nb,c,',
  'My graph\na,b\nb,c',
  'My graph\n\na b\nb c',
  'A path, for lab two\na b\nb c',
  'Person,Friend\na,b\nb,c',
  'sep=;\nLab two\nSource;Target\na;b\n;\nb;c;',
  'Id,Target,Source,Type,Label,Weight\n0,a,b,Undirected,,1\n1,b,c,Undirected,"x, y",2.5',
  ',source,target\n0,a,b\n1,b,c',
  '\tsource\ttarget\n0\ta\tb\n1\tb\tc',
  'a;b;0,5\nb;c;2',
  "a b {}\nb c {'weight': 2, 'tag': 'x'}",
  '"a", "b"\n"b","c"',
  'a-b\nb-c',
  'a-b, b-c',
  'a-b b-c',
  'a - b; b – c',
  'Edges of a path\na-b-c',
  'a -- b;\nb -- c;',
  'a -> b\nb->c',
  'a b, b c, c b',
  'a--b b--c',
  '{a-b, b-c}',
  'ab\nbc',
  'A path\nab, bc, cb',
  '3\n2\na b\nb c',
  'Source,Target,Note\na,b,"one\n\n# two"\nb,c,',
  ',0,1,\n0,a,b,\n1,b,c,\n2,c,b,',
  ',0,1\n0,a,b\n1,b,c\n2,c,b',
  '"","V1","V2"\n"1","a","b"\n"2","b","c"',
  '0,1\na,b\nb,c\nc,b',
  '  source target\n0      a      b\n4      b      c',
  '   x  y\n0  a  b\n1  b  c\n\n[2 rows x 2 columns]',
  "[('a', 'b', None), ('b', 'c', None)]",
  '{a <-> b, b<->c}',
  'Out[3]= {a \\[UndirectedEdge] b,\n b \uF3D4 c}',
  'Graph[{a, b, c}, {UndirectedEdge[a, b], b -> c}, VertexLabels -> "Name"]',
  "array([['a', 'b'], ['b', 'c']], dtype=object)",
  "{'a': {'b': {}}, 'b': {'a': {}, 'c': {'weight': 2}}, 'c': {}}",
  "[('a', ['b']), ('b', ['a', 'c']), ('c', [])]",
  "a: ['b']\nb: ['a', 'c']\nc: ['b']",
  'graph { a, c -- b [w=1][c=2]; a, b [shape=box]\n[w=1] }',
  'graph { b -- a:n, /* , */ c; a [tip="x" + "][, y"] }',
  'Creator "x"\ngraph\n[ # a path\nnode [ id 1 label "&#97;" ] node [ id 2 label "b" ] node [ id 3 name "c" ]\nedge [ source 1 target 2 ] edge [ target 2 source 3 graphics [ ] ] ]',
  '% a path\n*Network p\n*vertices 3\n1 a\n2 "b"\n3 c\n*Arcs\n*Edgeslist\n2 1 3',
  '*Vertices 3\n1 a\n2 b\n3 c\n*Matrix\n0 1 0\n1 0 1\n0 1 0',
  '1 a\r\n2 b\r\n3 c\r\n#\r\n1 2 first edge\r\n2 3',
  'a\nb\nc\n#\na b\nb c',
  'a b\n#\nb c',
  '# a\nb\n# b\nc',
  'a|b\nb|c',
  '3 2\na b\nb c',
  "edges = [('a', 'b'),\n  ('b', 'c')]",
  '(a,b), (b,c)',
  '{{a, b}, {b, c}}',
  '[["a","b"],["b","c"]]',
  '{"a": ["b"], "b": ["a", "c"], "c": []}',
  'Neighbours\na: b\nb: a, c\nc: b',
  'b -> a, c',
  'b a c\na\nc',
  '0 1 0\n1 0 1\n0 1 0',
  'A path\n010\n101\n010',
  '0 2.5 0\n2.5 0 7\n0 7 0',
  '[[0,1,0],[1,0,1],[0,1,0]]',
  ',c,a,b\nc,0,0,1\na,0,0,1\nb,1,1,0',
  '  b a c\nb 0 1 1\na 1 0 0\nc 1 0 0',
  'b a c\n0 1 1\n1 0 0\n1 0 0',
  'b 0 1 1\na 1 0 0\nc 1 0 0',
  'Name;a;b;c\nb;1;;1\na;;1;\nc;;1;',
  '\ta\tb\tc\na\t\t1\t\nb\t1\t\t1\nc\t\t1\t',
  '>A geng\nBg\n>Z 1 graphs generated',
  '/* path */ digraph G\n{ 1 [label=a]; subgraph s { 2 [label=<<b>b</b>>] } 1:n -> 2 -> c }',
  '{"vertices":["a","b","c"],"edges":[["a","b"],["b","c"]],"words":[]}',
  '{"nodes":[{"name":"a"},{"name":"b"},{"name":"c"}],"links":[{"source":0,"target":1},{"source":1,"target":2}]}',
  '[{"data":{"id":"a"}},{"data":{"id":"b"}},{"data":{"id":"3","label":"c"}},{"data":{"source":"a","target":"b"}},{"data":{"source":"3","target":"b"}}]',
])('%j is a path', (text) => {
  expect(edgesIn(text)).toEqual(['a~b', 'b~c']);
});

test.each([
  ['DQc', 'a~c a~e b~d d~e'],
  [':Fa@x^', 'a~b a~c b~c f~g'],
  ['Zoe\u0308;Ann Lee\nZoë;"<b>&"', '<b>&~Zoë Ann Lee~Zoë'],
  ['v-1 v-2\nv-2 v-3', 'v-1~v-2 v-2~v-3'],
  ['Jean-Luc - Ann Lee', 'Ann Lee~Jean-Luc'],
  ['3 2\n1 2\n1 3', '1~2 1~3 2~3'],
  ['3 2\n1 2\n2 0', '0~2 1~2 2~3'],
  ['start end\nstart a', 'a~start end~start'],
  ['u v\nx y', 'u~v x~y'],
  ['u v\n1 2', '1~2'],
  ['hub: 1 2\n1: 2', '1~2 1~hub 2~hub'],
  ['(0, 0) (0, 1) {}', '(0, 0)~(0, 1)'],
  ['(0, 0) (0, 1)\n(0, 0) (1, 0)', '(0, 0)~(0, 1) (0, 0)~(1, 0)'],
  ['[((0, 0, 0), (1, 0, 0)), ((0, 0, 0), (0, 1, 0))]', '(0, 0, 0)~(0, 1, 0) (0, 0, 0)~(1, 0, 0)'],
  ['{(0, 0): [(0, 1)], (0, 1): [(0, 0)]}', '(0, 0)~(0, 1)'],
  ['(0, 1) (1, 2)\n(2, 3) (3, 0)', '0~1 0~3 1~2 2~3'],
  ['"Ann\nLee",Bob\nBob,Cyd', 'Ann Lee~Bob Bob~Cyd'],
  ['graph { "&alpha;" -- "&#x3b2;" -- "&bogus;" }', '&bogus;~β α~β'],
  ['AB\nAC\nBC', 'A~B A~C B~C'],
  ['ab cd\nab ef', 'ab~cd ab~ef'],
  ['x y\n1 2\n2 3\n3 1', '1~2 1~3 2~3'],
  ['graph { 1 [label=x]; 2 [label=x]; 1 -- 2 }', 'x~x (2)'],
])('%j has the edges %s', (text, edges) => {
  expect(edgesIn(text).join(' ')).toBe(edges);
});

test.each([
  ['\uFEFF>>graph6<<C~\r\n\r\nE\\pW \r\n:Fa@x^', 'graph6', [4, 6, 7]],
  ['1: 2\n2: 1\n\n1: 2 3\n2: 1\n3: 1', 'adjacency list', [2, 3]],
  ['0 1\n1 0\n\n0 1 0\n1 0 1\n0 1 0', 'adjacency matrix', [2, 3]],
  ['Graph 1, order 2.\n01\n10\nGraph 2, order 3.\n0 : 1\n 2;\n1 : 0;\n2 : 0;', 'showg listing', [2, 3]],
  ['p edge 5 1\ne 1 2', 'DIMACS', [5]],
  ['5 6\n1 2\n1 3\n1 4\n2 3\n2 4\n3 4', 'edge list', [5]],
])('%j is read as %s', (text, format, orders) => {
  expect(readGraphs(text).map((reading) => [reading.format, reading.graph.labels.length])).toEqual(
    orders.map((order) => [format, order]),
  );
});

test.each([
  [
    'yEd',
    '<graphml><graph><node id="g"><graph><node id="n0"><data key="d6"><y:ShapeNode><y:Geometry x="-5" y="5" width="30" height="30"/><y:NodeLabel>Ann<y:LabelModel/>\n </y:NodeLabel></y:ShapeNode></data></node></graph></node></graph></graphml>',
  ],
  [
    'Gephi',
    '<graphml><key id="k" attr.name="Label"/><graph><node id="0"><data key="k">Ann</data><data key="x">10.0</data><data key="y">-20</data></node></graph></graphml>',
  ],
  [
    'GEXF',
    '<gexf><graph><nodes><node id="0" label="Ann"><viz:position x="10" y="-20" z="0"/></node></nodes></graph></gexf>',
  ],
  ['GML', 'graph [ node [ id 0 label "Ann" graphics [ x 10.0 y 20 ] ] ]'],
  ['Pajek', '*Vertices 1\n1 "Ann" 10 20 ellipse'],
  ['Graphviz', 'graph { 0 [label="Ann", pos="10,-20!"] }'],
  ['Cytoscape', '{"elements":{"nodes":[{"data":{"id":"7","name":"Ann"},"position":{"x":10,"y":20}}]}}'],
])('the label and position are those that %s shows', (_, text) => {
  expect(readGraphs(text)[0]).toMatchObject({ graph: { labels: ['Ann'] }, positions: [{ x: 10, y: 20 }] });
});

test.each([
  ['a b 2\nb c 3', 'weights'],
  ['a b\nc', 'no edge: c'],
  ['x,y\nA,B\nB,C\nC,A', 'Skipped line 1'],
  ['digraph { a -> b }', 'directions'],
  ['0 1 1\n1 0 1\n0 1 0', 'both ends'],
  ['My graph\na b\nb c', 'Skipped line 1'],
])('%j gets a note on %s', (text, note) => {
  expect(readGraphs(text)[0].notes.join()).toContain(note);
});

test.each([
  [' \n', 'no graph'],
  ['C~\n\nIheA@', 'Line 3: The graph6 code is too short for its 10 vertices'],
  ['C~\nC~~', 'Line 2: The graph6 code is too long'],
  ['C~\nC!', 'Line 2: "!" cannot occur'],
  ['a b\n\nd d', 'Line 3 joins d to itself'],
  ['a b\nb c 7', 'Line 2 has 3 items'],
  ['a,b\nb,c\nc d', 'Line 3 is not two labels'],
  ['a,b\n"b,c', 'Line 2 has a quotation mark'],
  ['Graph 1\n1 2\n2 3', 'Line 1 may be a title'],
  ['4 6\n1 2\n2 3\n3 4', 'Line 1 promises 6 edges'],
  ['1 2 3\n0 2 3\n0 1 3\n0 1 2', 'weight or in a neighbour'],
  ['Source Target\nAnn Lee Bo', 'Line 2 has more items'],
  ['Source Target\n1 2 7\n2 3 8', 'Line 2 has more items'],
  ['Id,Label\n0,a', 'table of vertices'],
  ['a-b\nb-c\nc d', 'Line 3 is not written like'],
  ['0 1 1\n1 0\n1 1 0', 'Line 2 has 2 items'],
  ['0 1 1 1\n1 0 1 1\n1 1 0 1', 'square'],
  ['0 1 1\n1 1 1\n1 1 0', 'Line 2 joins b to itself'],
  ['[(1, 2),\n(2, 3)', 'Line 2 ends before'],
  ['p ds 3 2\n1 2', 'Line 1 promises 2 edges'],
  ['p edge 3 1\ne 0 1', 'Line 2 leads to "0"'],
  ['graph {\na -- }', 'Line 2 cannot be read as DOT'],
  ['graph {\na -- subgraph s { b } }', 'Line 2 has an edge to a subgraph'],
  ['<graphml>\n<graph></graphml>', 'Line 2 is not valid XML'],
  ['<graphml><graph><node id="a"/>\n<edge source="a" target="b"/></graph></graphml>', 'Line 2 leads to "b"'],
  ['<?xml version="1.0"?>\n<svg/>', 'Line 2 opens <svg>'],
  ['{"nodes": [],\n"edges": [] x}', 'not valid JSON at line 2'],
  ['{"words": ["fun"]}', 'no "edges"'],
  ['{"nodes": ["a", "b"],\n"edges": [["a", "b"],\n["a", "c"]]}', 'Edge 2, on line 3, leads to "c"'],
  [
    '{"elements": {"nodes": [{"data": {"id": "a"}},\n{"data": {"id": "a"}}]}}',
    'Vertex 2, on line 2, repeats',
  ],
  ['{"nodes": [],\n"links": [\n7]}', 'Line 3 has no vertices or edges at "links.0"'],
  ['[{"source": 1, "target": 2},\n{"source": 2}]', 'Edge 2, on line 2, needs a source and a target'],
  ['graph [\nnode [ id 0 ]', 'Line 1 opens a bracket that is never closed'],
  ['graph [ node [ id 0 ]\nedge [ source 0 ] ]', 'Line 2 begins an edge, which needs one target'],
  ['graph [ node [ id 0 ] ]\nnode [ id 1 ]', 'Line 2 has "node" outside'],
  ['graph [ node [ id 0\nlabel "a ] ]', 'Line 2 has a quotation mark'],
  ['*Vertices 2\n*Edges\n1 3', 'Line 3 leads to "3"'],
  ['*Vertices 2\n1 a\n1 b', 'Line 3 repeats the vertex 1'],
  ['*Vertices 2\n*Matrix\n0 1', 'Line 2 is not followed by 2 rows'],
  ['*Vertices 2\n*Partition x\n1', 'Line 2 begins *partition'],
  ['1 A\n2 B\n#\n1 2\n1 3', 'Line 5 leads to "3"'],
  [
    '<gexf><graph><nodes><node id="0"/></nodes>\n<edges><edge source="0"/></edges></graph></gexf>',
    'Line 2 has <edge> with no target',
  ],
  ['Graph 1, order 2.\n0 : 1;\n1 : 0;\nall 2 done', 'Line 4 is not part of a showg listing'],
  ['edge(1, 2).\nedge(2, 3).', 'Line 1: “(” cannot be part of the name'],
  ['1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n6 edges', 'Line 7 may be a title, a remark'],
  ['1--2 1--3\nthen 2--3 3--4', 'Line 2 has more than edges'],
  ['[1] 1--2 1--3\n[3] 2--4', 'Line 1 has "--"'],
  ['4\n6\n1 2\n2 3\n3 4', 'Line 2 promises 6 edges'],
  [
    '    source  target\n0  1  2\n..  ...  ...\n89  5  6\n\n[90 rows x 2 columns]',
    'Line 3 stands for rows that were not printed',
  ],
  ['{"a": {"0": 0, "1": 1}, "b": {"0": 1, "1": 2}}', 'Line 1 has'],
  ['0 2\n1 {}\n2 {}\n1 0\n2 0', 'multiline adjacency list'],
  ['[(1, 2),\n(2, 3])', 'Line 2 has "]"'],
  ['C~\nAB', 'Line 2: The graph6 code of 2 vertices cannot end in "B"'],
  [':Fa@x', 'cut short'],
])('%j is refused', (text, cause) => {
  expect(() => readGraphs(text)).toThrow(cause);
});

test.each([
  ['a graph6 order', '~~~~~~~~', 'at most'],
  ['a sparse6 order', ':~~~~~~~~', 'at most'],
  ['many sparse6 orders', ':~}~~\n'.repeat(100), 'at most'],
  ['a DIMACS order', 'p edge 99999999999 0', 'at most'],
  ['a large graph', 'p edge 500001 0', 'A graph may hold at most 500,000 vertices'],
  ['a dense graph', 'p edge 2000 1000001', 'A graph may hold at most 1,000,000 edges'],
  ['a showg order', 'Graph 1, order 99999999999.\n99999999999 0', 'at most'],
  ['a Pajek order', '*Vertices 99999999999', 'at most'],
  ['an LCF order', '[2]^99999999999', 'at most'],
  ['many LCF orders', '[2,-2,-2,2]^400000\n'.repeat(100), 'at most'],
  ['nested GML', `graph [ ${'a [ '.repeat(1e5)}`, 'nested'],
  ['nested tuples', '('.repeat(1e5), 'nested'],
  ['nested XML', `<graphml><graph>${'<a>'.repeat(1e5)}`, 'nested'],
  ['nested DOT', `graph ${'{'.repeat(1e5)}`, /nest/i],
  ['nested JSON', `{"nodes":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, 'JSON'],
])('%s past the limits is refused', (_, text, cause) => {
  expect(() => readGraphs(text)).toThrow(cause);
});

test.each([
  ['a long chain', 'graph {' + 'a -- b -- '.repeat(600) + 'c}', /1,000 edges\. Write it as several\.$/],
  ['deep brackets', 'graph ' + '{'.repeat(200), /nested more than 100 deep\.$/],
  ['many names', 'graph {' + 'a;'.repeat(300_001) + '}', /300,000 names/],
  ['a loop at a long name', 'graph {N -- N}'.replaceAll('N', 'n'.repeat(999)), /joins n{40}… to itself/],
])('DOT with %s is refused in our own few words', (_, text, message) => {
  expect(() => readGraphs(text)).toThrow(message);
});
