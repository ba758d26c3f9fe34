import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGraph6 } from '../../../src/lib/core/graph/formats/graph6.ts';
import { dominate } from '../../../src/lib/core/graph/domination.ts';
import { defaultLabels, edgesOf, graphFromEdges, undominated } from '../../../src/lib/core/graph/graph.ts';
import { withinSteps } from '../../../src/lib/core/clock.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import values from '../../fixtures/values.json';
import { bruteGamma } from '../hangman/brute-force.ts';
import { chordedCycle, cubicGraphs, graphs } from '../instances.ts';
import { grid, petersen, randomTree } from '../structured-graphs.js';

const BENCHMARK_FILE = 'tests/fixtures/domination.tsv';

function checked(graph, watch?) {
  const domination = dominate(graph, watch);
  expect(undominated(graph, domination.set)).toEqual([]);
  expect(domination.set).toHaveLength(domination.upper);
  return domination;
}

test.each(values.namedGraphs)('γ of $name is $gamma', ({ graph6, gamma }) => {
  expect(checked(parseGraph6(graph6))).toMatchObject({ lower: gamma, upper: gamma, exact: true });
});

test('the connected cubic graphs up to 16 vertices, counted by γ', () => {
  const counts = {};
  for (const graph of cubicGraphs()) {
    const byGamma = (counts[graph.labels.length] ??= {});
    const { lower } = dominate(graph);
    byGamma[lower] = (byGamma[lower] ?? 0) + 1;
  }
  expect(counts).toEqual(values.connectedCubicGraphsByOrderAndGamma);
});

test('any small graph agrees with brute force', () => {
  fc.assert(
    fc.property(graphs(13), (graph) => checked(graph).lower === bruteGamma(graph)),
    { numRuns: 300 },
  );
});

test('the empty graph needs no vertex', () => {
  expect(checked(graphFromEdges([], [])).upper).toBe(0);
});

test('components are solved apart', () => {
  const { graph6, gamma } = values.namedGraphs.find(({ name }) => name === 'dodecahedron');
  const edges = edgesOf(parseGraph6(graph6));
  const copies = [...Array(200).keys()].flatMap((i) => edges.map(([u, v]) => [20 * i + u, 20 * i + v]));
  expect(checked(graphFromEdges(defaultLabels(4000), copies)).lower).toBe(200 * gamma);
});

test('a huge graph gets bounds and a dominating set at the time limit', () => {
  const seen = [];
  const { lower, upper, exact } = checked(chordedCycle(50_000), {
    timeLimit: 0.2,
    onProgress: (b) => seen.push(b),
  });
  expect(exact).toBe(false);
  expect(lower).toBeGreaterThanOrEqual(12_500);
  expect(seen.at(-1)).toEqual({ lower, upper, exact });
});

test.each(
  readFileSync(BENCHMARK_FILE, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t').reverse()),
)('γ is %s on a random %s-regular graph of %s vertices', (gamma, _degree, _order, graph6) => {
  expect(checked(parseGraph6(graph6))).toMatchObject({ lower: Number(gamma), exact: true });
});

const graphOf = ([order, edges]) => graphFromEdges(defaultLabels(order), edges);

// Alanko, Crevals, Isopoussu, Östergård and Pettersson, "Computing the domination number of grid graphs",
// Electronic Journal of Combinatorics 18 (2011), P141, as listed in OEIS A104519.
const SQUARE_GRIDS = [1, 2, 3, 4, 7, 10, 12, 16, 20, 24, 29, 35, 40];

test.each(SQUARE_GRIDS.map((gamma, i) => [i + 1, gamma]))(
  'γ of the square grid of side %i is %i',
  (n, gamma) => {
    expect(checked(graphOf(grid(n, n)))).toMatchObject({ lower: gamma, exact: true });
  },
);

// Hare's formula, proved by Chang and Clark, Journal of Graph Theory 17 (1993), 81–107.
test.each([20, 41, 60, 203])('γ of the 5 × %i grid is ⌊(6n + 8) / 5⌋', (n) => {
  expect(checked(graphOf(grid(5, n)))).toMatchObject({ lower: Math.floor((6 * n + 8) / 5), exact: true });
});

test('a large random tree agrees with the rule of taking the parent of a deepest undominated vertex', () => {
  const tree = graphOf(randomTree(2000, seededRandom(1)));
  const taken = new Set();
  // A vertex's parent is its first neighbour, and comes before it.
  for (let v = 1999; v >= 0; v--) {
    if (![v, ...tree.neighbours[v]].some((u) => taken.has(u))) taken.add(tree.neighbours[v][0]);
  }
  expect(checked(tree)).toMatchObject({ lower: taken.size, exact: true });
});

test.each([
  ['a grid', grid(5, 60)],
  ['a generalised Petersen graph', petersen(100, 2)],
])('the bounds on %s only narrow, and end at the answer', (_, shape) => {
  const seen = [];
  const { lower, upper, exact } = checked(graphOf(shape), { onProgress: (b) => seen.push(b) });
  expect(exact).toBe(true);
  expect(seen.at(-1)).toEqual({ lower, upper, exact });
  seen.slice(1).forEach((next, i) => {
    expect(next.lower).toBeGreaterThanOrEqual(seen[i].lower);
    expect(next.upper).toBeLessThanOrEqual(seen[i].upper);
  });
});

test('a grid too wide to finish gets true bounds and a dominating set at the time limit', () => {
  const seen = [];
  const { lower, upper, exact } = checked(graphOf(grid(20, 20)), {
    timeLimit: 0.5,
    onProgress: (b) => seen.push(b),
  });
  expect(lower).toBeLessThan(92);
  expect(upper).toBeGreaterThanOrEqual(92);
  expect(seen.at(-1)).toEqual({ lower, upper, exact });
});

test('a ration of steps stops the later methods too', () => {
  const graph = graphOf(grid(12, 12));
  expect(withinSteps(2_500_000, () => dominate(graph))).toBeUndefined();
  expect(withinSteps(10_000_000, () => dominate(graph))?.lower).toBe(35);
});

test('each report comes with a dominating set as small as its upper bound', () => {
  // The leaves let the reduction rules apply, so some sets are found in a kernel.
  const core = chordedCycle(240);
  const leaves = [0, 40, 80, 120].map((v, i) => [v, 240 + i]);
  const graph = graphFromEdges(defaultLabels(244), [...edgesOf(core), ...leaves]);
  const reports = [];
  withinSteps(6_000_000, () => dominate(graph, { onSolution: (found) => reports.push(found) }));
  expect(reports.at(-1).upper).toBeLessThan(reports[0].upper);
  for (const { set, upper } of reports) expect([set.length, undominated(graph, set)]).toEqual([upper, []]);
});
