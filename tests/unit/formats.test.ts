import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatEdgeList } from '../../src/lib/core/formats/edge-list.ts';
import { formatGraph6, parseGraph6 } from '../../src/lib/core/formats/graph6.ts';
import { readGraphs } from '../../src/lib/core/formats/read-graph.ts';
import { edgesOf, graphFromEdges } from '../../src/lib/core/graph/graph.ts';
import values from '../fixtures/values.json';
import { graphs } from './instances.ts';

const edgesIn = (text) => {
  const [{ graph }] = readGraphs(text);
  return edgesOf(graph).map((edge) => edge.map((v) => graph.labels[v]).join('~'));
};

describe('graph6', () => {
  test("the example in the format's definition", () => {
    expect(edgesIn('DQc')).toEqual(['a~c', 'a~e', 'b~d', 'd~e']);
  });

  test('is written back as it was read', () => {
    for (const { graph6 } of values.namedGraphs) expect(formatGraph6(parseGraph6(graph6))).toBe(graph6);
    fc.assert(
      fc.property(
        graphs(90),
        (graph) => void expect(readGraphs(formatGraph6(graph))[0].graph).toEqual(graph),
      ),
    );
  });

  test('a stream may have a header, blank lines and Windows line ends', () => {
    const readings = readGraphs('\uFEFF>>graph6<<C~\r\n\r\nE\\pW \r\n');
    expect(readings.map(({ graph }) => graph.labels.length)).toEqual([4, 6]);
  });
});

describe('edge lists', () => {
  test.each([
    'a b\nb c',
    '# a path\r\na\tb\r\n\r\nb   c\r\nc b',
    'a, b\nb, c',
    'Lab two\nSource;Target\na;b\n;\nb;c;',
    '"a","b"\n"b","c"',
    'a-b\nb-c',
    'a -- b\nb -- c',
    'a|b\nb|c',
    '3 2\na b\nb c',
  ])('%j is a path', (text) => {
    expect(edgesIn(text)).toEqual(['a~b', 'b~c']);
  });

  test('labels are kept as they are', () => {
    expect(edgesIn('Zoe\u0308;Ann Lee\nZoë;<b>&')).toEqual(['Zoë~Ann Lee', 'Zoë~<b>&']);
  });

  test('a first edge that looks like the counts is still an edge', () => {
    expect(edgesIn('3 2\n1 2\n1 3')).toHaveLength(3);
  });

  test('awkward labels and lone vertices are written so that they read back', () => {
    const graph = graphFromEdges(
      ['#1', 'Ann Lee', 'x,"y"', 'p;q', 'on its own'],
      [
        [0, 1],
        [1, 2],
        [2, 3],
      ],
    );
    expect(readGraphs(formatEdgeList(graph))[0].graph).toEqual(graph);
  });
});

test.each([
  [' \n', 'no graph'],
  ['C~\n\nIheA@', 'Line 3: The graph6 code is too short for its 10 vertices'],
  ['C~\nC~~', 'Line 2: The graph6 code is too long'],
  ['C~\nC!', 'Line 2: "!" cannot occur'],
  ['~~~~~~~~', 'too short'],
  [':Fa@x^', 'No edges found'],
  ['a b\n\nd d', 'Line 3 joins d to itself'],
  ['a b\nb c 7', 'Line 2 has 3 items'],
  ['My graph\na,b\nb,c', 'Line 1 is not two labels'],
  ['graph { a -- b; b -- c }', 'other than graph6 or an edge list'],
])('the graph %j is refused', (text, cause) => {
  expect(() => readGraphs(text)).toThrow(cause);
});
