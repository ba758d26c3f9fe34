import { expect, test } from 'vitest';
import { defaultLabels, edgesOf, graphFromEdges } from '../../../src/lib/core/graph/graph.ts';
import { randomRegularGraph } from '../../../src/lib/core/graph/random-regular.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { DeadlinePassed, QUANTITIES } from '../../../src/lib/core/rules/quantities.ts';
import { ruleGraph } from '../../../src/lib/core/rules/rule-graph.ts';
import * as toolkit from '../../../src/lib/core/rules/toolkit.ts';

const subsetsOf = (items) => items.reduce((all, item) => all.concat(all.map((set) => [...set, item])), [[]]);
const sizes = (items, isGood) =>
  subsetsOf(items)
    .filter(isGood)
    .map((set) => set.length);
const touch = (e, f) => e.some((v) => f.includes(v));
const quantity = (id) => QUANTITIES.find((each) => each.id === id);

function randomGraph(order, edgeCount, random) {
  const vertex = () => Math.floor(random() * order);
  const edges = Array.from({ length: edgeCount }, () => [vertex(), vertex()]).filter(([u, v]) => u !== v);
  return graphFromEdges(defaultLabels(order), edges);
}

function bruteForce(graph) {
  const [vertices, edges] = [[...graph.labels.keys()], edgesOf(graph)];
  const total = sizes(vertices, (set) => graph.neighbours.every((list) => touch(list, set)));
  return {
    dominationNumber: Math.min(
      ...sizes(vertices, (set) => graph.neighbours.every((list, v) => touch([v, ...list], set))),
    ),
    totalDominationNumber: total.length > 0 ? Math.min(...total) : undefined,
    edgeDominationNumber: Math.min(
      ...sizes(edges, (set) => edges.every((e) => set.some((f) => touch(e, f)))),
    ),
    vertexCoverNumber: Math.min(...sizes(vertices, (set) => edges.every((e) => touch(e, set)))),
    independenceNumber: Math.max(
      ...sizes(vertices, (set) => !edges.some((e) => e.every((v) => set.includes(v)))),
    ),
    matchingNumber: Math.max(...sizes(edges, (set) => new Set(set.flat()).size === 2 * set.length)),
    order: vertices.length,
    size: edges.length,
  };
}

test('each quantity agrees with brute force, also through the toolkit', () => {
  const random = seededRandom(1);
  for (let i = 0; i < 120; i++) {
    const graph = randomGraph(1 + (i % 8), i % 13, random);
    const expected = bruteForce(graph);
    expect(Object.fromEntries(QUANTITIES.map(({ id, of }) => [id, of(graph)]))).toEqual(expected);
    for (const [id, value] of Object.entries(expected)) {
      if (value === undefined) expect(() => toolkit[id](ruleGraph(graph))).toThrow('has no neighbour');
      else expect(toolkit[id](ruleGraph(graph))).toBe(value);
    }
  }
});

test('the matching number is right on graphs with nested odd cycles', () => {
  const random = seededRandom(2);
  for (let i = 0; i < 600; i++) {
    const graph = randomGraph(10 + (i % 7), 14 + (i % 13), random);
    const known = new Map([[0, 0]]);
    const most = (left) => {
      if (known.has(left)) return known.get(left);
      const u = 31 - Math.clz32(left);
      const rest = left ^ (1 << u);
      const paired = graph.neighbours[u].filter((v) => rest & (1 << v)).map((v) => 1 + most(rest ^ (1 << v)));
      return known.set(left, Math.max(most(rest), ...paired)).get(left);
    };
    expect(quantity('matchingNumber').of(graph)).toBe(most(2 ** graph.labels.length - 1));
  }
});

test.each([31, 32, 33, 34])('a cycle of %i vertices has the known values', (n) => {
  const cycle = graphFromEdges(
    defaultLabels(n),
    Array.from({ length: n }, (_, v) => [v, (v + 1) % n]),
  );
  const [third, half] = [Math.ceil(n / 3), Math.floor(n / 2)];
  const total = half + Math.ceil(n / 4) - Math.floor(n / 4);
  expect(QUANTITIES.map(({ of }) => of(cycle))).toEqual([third, total, third, n - half, half, half, n, n]);
});

test('a search that is cut short gives no value', () => {
  const graph = randomRegularGraph(400, 3, seededRandom(1));
  expect(() => quantity('dominationNumber').of(graph, Date.now() - 1)).toThrow(DeadlinePassed);
});

test('arrange keeps each set, and puts no symbol twice in a column', () => {
  const random = seededRandom(3);
  for (let i = 0; i < 100; i++) {
    const sets = Array.from({ length: 1 + (i % 7) }, () =>
      Array.from({ length: 1 + Math.floor(random() * 4) }, () => 'abcdef'[Math.floor(random() * 6)]),
    );
    const words = toolkit.arrange(sets);
    expect(words.map((word, j) => new Set(word.filter((symbol) => symbol !== `#${j + 1}`)))).toEqual(
      sets.map((set) => new Set(set)),
    );
    for (const column of words[0].keys())
      expect(new Set(words.map((word) => word[column])).size).toBe(sets.length);
    const touching = sizes([...'abcdef'], (chosen) => sets.every((set) => touch(set, chosen)));
    expect(toolkit.fewestTouching(sets)).toBe(Math.min(...touching));
  }
});
