/** Dictionaries and graphs for the solvers' tests. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parseGraph6 } from '../../src/lib/core/graph/formats/graph6.ts';
import { defaultLabels, graphFromEdges } from '../../src/lib/core/graph/graph.ts';
import { randomRegularGraph } from '../../src/lib/core/graph/random-regular.ts';
import { dictionaryOf } from '../../src/lib/core/words/dictionary.ts';
import { seededRandom, shuffled } from '../../src/lib/core/random.ts';

export const CUBIC_FILE = 'tests/fixtures/cubic-4-16.g6';

export const cubicGraphs = () => readFileSync(CUBIC_FILE, 'utf8').trim().split('\n').map(parseGraph6);

export const dictionaryFrom = (text) => dictionaryOf(text.split(' '));

export const dictionaries = ({ symbols = 8, words = 12, lengths = [1, 5] } = {}) =>
  fc
    .tuple(fc.integer({ min: 2, max: symbols }), fc.integer({ min: lengths[0], max: lengths[1] }))
    .chain(([count, length]) => {
      const word = fc.array(fc.noBias(fc.nat(count - 1)).map(String), {
        minLength: length,
        maxLength: length,
      });
      return fc.array(word, { minLength: 1, maxLength: words, size: 'max' });
    })
    .map(dictionaryOf);

export const graphs = (most) =>
  fc.integer({ min: 1, max: most }).chain((order) =>
    fc
      .array(fc.tuple(fc.nat(order - 1), fc.nat(order - 1)), { maxLength: 2 * order, size: 'max' })
      .map((edges) =>
        graphFromEdges(
          defaultLabels(order),
          edges.filter(([u, v]) => u !== v),
        ),
      ),
  );

/** A cycle with a seeded perfect matching across it. */
export function chordedCycle(order, seed = 1) {
  const random = seededRandom(seed);
  const vertices = [...Array(order).keys()];
  const cycle = vertices.map((v) => [v, (v + 1) % order]);
  for (;;) {
    const ends = shuffled(vertices, random);
    const chords = vertices.slice(0, order / 2).map((i) => [ends[2 * i], ends[2 * i + 1]]);
    const graph = graphFromEdges(defaultLabels(order), [...cycle, ...chords]);
    if (graph.neighbours.every((list) => list.length === 3)) return graph;
  }
}

export const seeds = fc.nat().map(seededRandom);

export const randomCubicGraphs = (most) =>
  fc
    .tuple(fc.integer({ min: 2, max: most / 2 }), seeds)
    .map(([half, random]) => randomRegularGraph(2 * half, 3, random));

/** The vertices in a row, for tests that do not care where they are. */
export const drawn = (graph) => ({ graph, positions: graph.labels.map((_, v) => ({ x: 60 * v, y: 0 })) });

/** `edges` is as in "ab bc". */
export const graphFrom = (order, edges = '') =>
  graphFromEdges(
    defaultLabels(order),
    (edges.match(/\w\w/g) ?? []).map((edge) => [...edge].map((end) => end.charCodeAt(0) - 97)),
  );

const ODD_LABELS = [
  '1 2 3 9 10 11 12 20 21 100 101 7',
  'v1 v2 v3 v9 v10 v11 v12 v20 v21 v100 w2 u10',
  'a B c D é E2 Zoë Émile ángel Ñu z Ö',
  'north North-east east south-east south west Westminster-on-Sea hub Hub2 depot x Y',
  'a b c d e f g h i j k l',
].map((labels) => labels.split(' '));

/** Cubic graphs as people import them: with labels of their own, named in no order. */
export const oddlyLabelledGraphs = fc
  .tuple(randomCubicGraphs(12), fc.constantFrom(...ODD_LABELS), seeds)
  .map(([graph, labels, random]) => ({
    ...graph,
    labels: shuffled(labels, random).slice(0, graph.labels.length),
  }));
