import { cross, extent, range } from 'd3-array';
import { expect, test } from 'vitest';
import { between, clearance, distance, vertexDiameter } from '../../../src/lib/core/figure/geometry.ts';
import { layOut } from '../../../src/lib/core/graph/drawing.ts';
import { defaultLabels, edgesOf, graphFromEdges } from '../../../src/lib/core/graph/graph.ts';
import { randomRegularGraph } from '../../../src/lib/core/graph/random-regular.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { grid } from '../structured-graphs.js';

test.each([
  [10, 20],
  [7, 7],
  [2, 30],
])('a %i × %i grid is drawn upright, with even edges', (rows, columns) => {
  const [order, joined] = grid(rows, columns);
  const { graph, positions } = layOut(graphFromEdges(defaultLabels(order), joined));
  const edges = edgesOf(graph).map((ends) => ends.map((v) => positions[v]));
  const [shortest, longest] = extent(edges, ([a, b]) => distance(a, b));
  expect(longest / shortest).toBeLessThan(1.5);
  for (const [a, b] of edges)
    expect(Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) / distance(a, b)).toBeLessThan(0.35);
});

test.each(cross([20, 60], [1, 2, 3, 4, 5]))('no edge touches a vertex of %i, from seed %i', (order, seed) => {
  const { graph, positions } = layOut(randomRegularGraph(order, 3, seededRandom(seed)));
  const diameter = vertexDiameter(positions);
  expect(diameter).toBeGreaterThan(28);
  for (const [u, v] of edgesOf(graph)) {
    const others = positions.filter((_, w) => w !== u && w !== v);
    const along = range(50).map((i) => clearance(between(positions[u], positions[v], i / 50), others));
    expect(Math.min(...along)).toBeGreaterThan(0.58 * diameter);
  }
});

test('components and lone vertices stand apart, and a long path is not squeezed onto a line', () => {
  const triangles = range(18).map((v) => [v, v % 3 === 2 ? v - 2 : v + 1]);
  const path = range(99).map((v) => [v, v + 1]);
  for (const graph of [
    graphFromEdges(defaultLabels(24), triangles),
    graphFromEdges(defaultLabels(100), path),
  ]) {
    const { positions } = layOut(graph);
    positions.forEach((point, v) => expect(clearance(point, positions.toSpliced(v, 1))).toBeGreaterThan(20));
  }
});
