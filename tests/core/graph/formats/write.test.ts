import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatGraph6, parseGraph6 } from '../../../../src/lib/core/graph/formats/graph6.ts';
import { readGraphs } from '../../../../src/lib/core/graph/formats/read.ts';
import { GRAPH_WRITERS } from '../../../../src/lib/core/graph/formats/write.ts';
import { InputError } from '../../../../src/lib/core/input-error.ts';
import values from '../../../fixtures/values.json';
import { graphFrom, graphs } from '../../instances.ts';

const AWKWARD = [
  '<b>&',
  '=1+1',
  "'=1",
  '-1',
  '@a',
  '$x_1%',
  'r"s',
  '"',
  '\\',
  '\\N',
  'a\\"',
  '&amp;',
  '#1',
  'a # b',
  '% a',
  '//',
  'Ann Lee',
  'x, "y"',
  'p;q',
  'a: b',
  'a -> b',
  'a-b',
  'a {}',
  'Source',
  'Target',
  'graph',
  'Zoë',
  '“a”',
  '**a**',
  '__a__',
  '$a$',
  "'a'",
  '1.',
  '- a',
  'edges',
  '6 edges',
  'b c',
  '0',
  '1',
  '2',
];
const label = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ minLength: 1, maxLength: 5 }).filter((text) => !/^ | $| {2}/.test(text)),
);
const coordinate = fc.integer({ min: -999, max: 999 });
const drawings = graphs(8).chain(({ neighbours }) => {
  const size = { minLength: neighbours.length, maxLength: neighbours.length };
  const point = fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true });
  return fc.record({
    graph: fc.uniqueArray(label, size).map((labels) => ({ labels, neighbours })),
    positions: fc.uniqueArray(point, { ...size, selector: ({ x }) => x }),
  });
});
const readBack = (key, drawing) => readGraphs(GRAPH_WRITERS[key].format(drawing))[0];
const byLabel = ({ labels, neighbours }) =>
  new Map(labels.map((name, v) => [name, neighbours[v].map((u) => labels[u]).sort()]));
const holds = (arbitrary, check) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { numRuns: 500 },
  );

test.each(['graph6', 'sparse6', 'dimacs', 'pace'])('%s keeps the edges', (key) => {
  holds(fc.oneof(graphs(8), graphs(90)), (graph) =>
    expect(readBack(key, { graph }).graph.neighbours).toEqual(graph.neighbours),
  );
});

test.each(['dot', 'graphml', 'cytoscape'])('%s keeps labels and positions', (key) => {
  holds(drawings, (drawing) => expect(readBack(key, drawing)).toMatchObject({ ...drawing, notes: [] }));
});

test.each(['edge-list', 'adjacency-list', 'matrix'])('%s keeps labels', (key) => {
  holds(drawings, (drawing) => expect(byLabel(readBack(key, drawing).graph)).toEqual(byLabel(drawing.graph)));
});

test('graph6 is written as nauty writes it', () => {
  for (const { graph6 } of values.namedGraphs) expect(formatGraph6(parseGraph6(graph6))).toBe(graph6);
});

test('no cell is a formula to a spreadsheet', () => {
  const graph = { ...graphFrom(4, 'ab cd'), labels: ['=1+1', '+a', '-a', '@a'] };
  for (const key of ['edge-list', 'matrix']) {
    expect(GRAPH_WRITERS[key].format({ graph })).not.toMatch(/(^|,)"?[=+\-@]/m);
  }
});

const FOLDER = 'tests/fixtures/graphs';
const samples = [
  ...Object.entries(GRAPH_WRITERS).map(([key, { format }]) => [key, format({ graph: parseGraph6('E\\pW') })]),
  ...readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('.'))
    .map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]),
  ['links', 'a-b, b-c\nc -> d'],
];
const edit = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', 'null', ...'\n\t ,;:"\'\\#-<>[]{}()019a~'));

test.each(samples)('damaged %s gives a sound graph or a clear error', (_, sample) => {
  holds(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
    const text = edits.reduce((damaged, [seed, cut, insert]) => {
      const at = seed % (damaged.length + 1);
      return damaged.slice(0, at) + insert + damaged.slice(at + cut);
    }, sample);
    let readings;
    try {
      readings = readGraphs(text);
    } catch (error) {
      if (error instanceof InputError && !/undefined|NaN/.test(error.message)) return;
      throw error;
    }
    for (const { labels, neighbours } of readings.map(({ graph }) => graph)) {
      expect(new Set(labels.filter(Boolean)).size).toBe(neighbours.length);
      expect(neighbours.every((list, u) => list.every((v) => v !== u && neighbours[v].includes(u)))).toBe(
        true,
      );
    }
  });
});
