import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dominate } from '../../../../src/lib/core/graph/domination.ts';
import { GRAPH_FORMAT_NAMES } from '../../../../src/lib/core/graph/formats/names.ts';
import { readGraphs } from '../../../../src/lib/core/graph/formats/read.ts';
import { GRAPH_WRITERS } from '../../../../src/lib/core/graph/formats/write.ts';
import { edgeCount, edgesOf } from '../../../../src/lib/core/graph/graph.ts';
import { randomRegularGraph } from '../../../../src/lib/core/graph/random-regular.ts';
import { InputError } from '../../../../src/lib/core/input-error.ts';
import { seededRandom } from '../../../../src/lib/core/random.ts';
import expected from '../../../fixtures/graphs/tools/expected.json';

const textOf = (name) => readFileSync(`tests/fixtures/graphs/tools/${name}`, 'utf8');
const sizeOf = (text, format?) => {
  const [{ graph }] = readGraphs(text, { format });
  return [graph.labels.length, edgeCount(graph)];
};
const files = Object.entries<{ vertices; edges; gamma; mayRefuse? }>(expected);

test.each(files.filter(([, { mayRefuse }]) => !mayRefuse))(
  '%s is read',
  (name, { vertices, edges, gamma }) => {
    expect(sizeOf(textOf(name))).toEqual([vertices, edges]);
    expect(dominate(readGraphs(textOf(name))[0].graph).lower).toBe(gamma);
  },
);

test('TSPLIB is refused by name', () => {
  expect(() => readGraphs(textOf('tsplib.hcp'))).toThrow('begins TSPLIB');
});

test.each([
  ['# a\nb 1\nc 2\n# b\nc 1', { 'edge-list': [4, 3], lgl: [3, 3] }],
  ['4 3\n1 2\n1 3\n1 4', { 'edge-list': [4, 4], 'counted-edge-list': [4, 3] }],
  ['6\n1 2\n2 3\n3 1', { 'edge-list': [4, 3], 'counted-edge-list': [6, 3] }],
  ['1 2 3\n2 3 4\n3 4 1\n4 1 2', { 'edge-list': [4, 4], 'adjacency-list': [4, 6] }],
  ['a x\nb y\n#\na b', { 'edge-list': [4, 3], tgf: [2, 1] }],
])('%j is refused until one of its formats is named', (text, sizes) => {
  for (const [format, [vertices, edges]] of Object.entries(sizes)) {
    expect(() => readGraphs(text)).toThrow(`--format ${format} gives ${vertices} vertices and ${edges} edge`);
    expect(sizeOf(text, format)).toEqual([vertices, edges]);
  }
});

test('readers that agree leave no doubt', () => {
  expect(sizeOf('4 3\n1 2\n2 3\n3 4')).toEqual([4, 3]);
});

test.each([
  ['0 1 2\n0 2 1\n1 2 2', 'edge-list', [3, 3]],
  ['1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n6 edges', 'edge-list', [6, 7]],
  ['a b c\nb d', 'adjacency-list', [4, 3]],
  ['CD\nCE', 'letter-pairs', [3, 2]],
  ['12 13 23', 'letter-pairs', [3, 3]],
  ['4 2\n1 2 7\n2 3 7', 'counted-edge-list', [4, 2]],
])('%j is read as %s when that is named', (text, format, size) => {
  expect(sizeOf(text, format)).toEqual(size);
});

test.each(Object.entries(GRAPH_WRITERS))(
  'what --to %s writes, --format reads by that name',
  (name, { format }) => {
    expect(sizeOf(format({ graph: readGraphs('C~')[0].graph }), name)).toEqual([4, 6]);
  },
);

test.each(Object.keys(GRAPH_FORMAT_NAMES))('any file named %s gives a graph or a clear error', (format) => {
  for (const text of [
    ...files.map(([name]) => textOf(name)),
    '',
    '#',
    '%',
    '[]',
    'null',
    '7',
    ',',
    '>A',
    '""',
  ]) {
    try {
      expect(readGraphs(text, { format })[0].graph.labels).not.toEqual([]);
    } catch (error) {
      expect(error, text).toBeInstanceOf(InputError);
      expect(error.message).not.toMatch(/undefined|NaN/);
    }
  }
});

const cubic = fc
  .tuple(fc.integer({ min: 2, max: 8 }), fc.nat())
  .map(([half, seed]) => randomRegularGraph(2 * half, 3, seededRandom(seed)));

test('a 3-regular edge list is read in any order, with or without its counts', () => {
  const lists = cubic.chain((graph) => {
    const edges = edgesOf(graph);
    return fc.shuffledSubarray(edges, { minLength: edges.length });
  });
  fc.assert(
    fc.property(
      lists,
      fc.nat(1),
      fc.boolean(),
      fc.constantFrom('', ' ', '\n'),
      (edges, lowest, isTurned, gap) => {
        const size = [(2 * edges.length) / 3, edges.length];
        const lines = edges.map((edge) =>
          (isTurned ? edge.toReversed() : edge).map((v) => v + lowest).join(' '),
        );
        expect(sizeOf([gap && size.join(gap), ...lines].join('\n'))).toEqual(size);
      },
    ),
    { numRuns: 500 },
  );
});

test('a sparse6 code that has lost three characters or more is refused or gets a note', () => {
  fc.assert(
    fc.property(cubic, (graph) => {
      const code = GRAPH_WRITERS.sparse6.format({ graph }).trim();
      for (let length = 3; length < code.length - 2; length++) {
        let said;
        try {
          said = readGraphs(code.slice(0, length))[0].notes.join();
        } catch (error) {
          said = error.message;
        }
        expect(said).toContain('cut short');
      }
    }),
  );
});
