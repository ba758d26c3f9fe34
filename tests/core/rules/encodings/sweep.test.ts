import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { withinSteps } from '../../../../src/lib/core/clock.ts';
import { catalogued } from '../../../../src/lib/core/graph/catalogue.ts';
import { formatGraph6, parseGraph6 } from '../../../../src/lib/core/graph/formats/graph6.ts';
import { smallCubicGraphs } from '../../../../src/lib/core/graph/small-cubic-graphs.ts';
import { smallConnectedGraphs } from '../../../../src/lib/core/graph/small-connected-graphs.ts';
import { gameTrace } from '../../../../src/lib/core/hangman/game.ts';
import { optimalValue } from '../../../../src/lib/core/hangman/value.ts';
import { GRAPH_CLASSES } from '../../../../src/lib/core/rules/encodings/classes.ts';
import {
  describeClaim,
  describeFits,
  describeRepeat,
} from '../../../../src/lib/core/rules/encodings/findings.ts';
import { describeGrowth } from '../../../../src/lib/core/rules/encodings/growth.ts';
import { orderRule } from '../../../../src/lib/core/rules/encodings/order-rule.ts';
import { formatRowsCsv } from '../../../../src/lib/core/rules/encodings/rows.ts';
import { sweepRule } from '../../../../src/lib/core/rules/encodings/sweep.ts';
import { describeFailure } from '../../../../src/lib/core/rules/encodings/trial.ts';
import { arrange, dominationNumber, vertexCoverNumber } from '../../../../src/lib/core/rules/toolkit.ts';
import { cubicGraphs } from '../../instances.ts';

const cubic = smallCubicGraphs().slice(0, 27);
const connected = smallConnectedGraphs();
const upTo6 = connected.slice(0, 142);
const placed = (...codes) => codes.map((code) => ({ graph: parseGraph6(code) }));
const fitting = (graphs, encode) => sweepRule(graphs, { encode }).fits.map(({ text }) => text);

const byEdges = (graph) => arrange(graph.edges);
const byVertices = (graph) => graph.vertices.map((v) => [v]);
const sorted = orderRule({ order: 'sorted' });

afterEach(() => vi.useRealTimers());

test('the bundled graphs are geng’s, and the cubic ones have their vertices apart', async () => {
  const bundled = await GRAPH_CLASSES.cubic.load();
  expect(bundled.map(({ graph }) => graph)).toEqual(cubicGraphs().slice(0, GRAPH_CLASSES.cubic.count));
  for (const { graph, positions } of bundled) {
    expect(new Set(positions.map(({ x, y }) => `${x} ${y}`)).size).toBe(graph.labels.length);
  }
  expect(connected).toHaveLength(GRAPH_CLASSES.connected.count);
  expect(connected.map(({ graph }) => `${formatGraph6(graph)}\n`).join('')).toBe(
    readFileSync('tests/fixtures/connected-2-8.g6', 'utf8'),
  );
});

test('sorted neighbours fail as often as the reference says, in whatever order the graphs come', () => {
  const graphs = smallCubicGraphs().slice(0, 112).toReversed();
  const reports = [];
  const sweep = sweepRule(graphs, sorted, { onProgress: (progress) => reports.push(progress) });
  expect(sweep.sizes.map(({ failures }) => failures)).toEqual([0, 1, 1, 0, 4]);
  expect(sweep.rows.map(({ graph6 }) => graph6)).toEqual(graphs.map(({ graph }) => formatGraph6(graph)));
  expect(sweep.smallest).toMatchObject({ index: 110, misses: 2, claimed: 1, isShuffled: false });
  expect(describeClaim(sweep)).toBe('The claim fails on 6 of 112 graphs.');
  expect(reports.find(({ smallest }) => smallest).graphs).toBeLessThanOrEqual(3);
  expect(structuredClone(sweep)).toEqual(sweep);
});

test.each([
  [-2, 'the setter can force'],
  [0, 'the guesser can finish with'],
])('a claim of τ + %i is beaten by a whole game of W misses', (plus, winner) => {
  const claim = (graph) => vertexCoverNumber(graph) + plus;
  const { sizes, smallest } = sweepRule(upTo6, { encode: byEdges, claim });
  expect(formatGraph6(smallest.graph)).toBe('A_');
  for (const { first } of sizes) {
    const end = gameTrace(first.words, first.turns).at(-1);
    expect(end.mask).not.toContain(null);
    expect([end.misses, first.misses]).toEqual(Array(2).fill(optimalValue(first.words)));
    expect(describeFailure(first)).toContain(winner);
  }
});

test('a claim that holds by the luck of the labels is broken by a shuffle, the same one each time', () => {
  const lucky = placed('C~', 'GCZJd_');
  expect(sweepRule(lucky, sorted, { shuffle: false }).failures).toBe(0);
  const sweep = sweepRule(lucky, sorted);
  expect(sweep).toMatchObject({ failures: 1, fits: [], smallest: { index: 1, isShuffled: true } });
  expect(sweepRule([sweep.smallest], sorted, { shuffle: false }).failures).toBe(1);
  expect(sweepRule(lucky, sorted).smallest).toEqual(sweep.smallest);
  expect(describeFits(sweepRule(lucky, { encode: sorted.encode }))).toContain('another order');
});

test('a shuffle can find a smaller failure than any graph as labelled', () => {
  const graphs = [...placed('GCZJd_'), ...smallCubicGraphs().slice(27, 112)];
  expect(sweepRule(graphs, sorted, { shuffle: false }).smallest.graph.labels).toHaveLength(12);
  expect(sweepRule(graphs, sorted).smallest.graph.labels).toHaveLength(8);
});

test('Lemma 9 holds on every graph, each of them also shuffled', () => {
  const sweep = sweepRule(cubic, orderRule({ order: 'matchings' }));
  expect(sweep.shuffles).toBeGreaterThan(cubic.length);
  expect(describeClaim(sweep)).toMatch(/holds on all 27 graphs, and in \d+ shuffled.*not a proof/);
  expect(describeGrowth(sweep.rows)).toBe(
    'The number of words is the number of vertices. Their length is always 4.',
  );
});

test('a formula is named once, and not again through an identity', () => {
  expect(fitting(upTo6, byEdges)).toEqual(['the vertex cover number, less 1']);
  const both = (graph) => [...byVertices(graph), ...graph.edges.map(([u, v]) => [u + v])];
  expect(fitting(upTo6.slice(0, 9), both)).toEqual([
    'the number of vertices plus the number of edges, less 1',
  ]);
  const byDegree = (graph) => graph.neighbours('a').map((v) => [v]);
  expect(fitting(upTo6, byDegree)).toEqual([]);
});

test('a user can find the reduction from Edge Domination', () => {
  const touching = (graph, [u, v]) => graph.edges.filter((edge) => edge.includes(u) || edge.includes(v));
  const encode = (graph) => arrange(graph.edges.map((edge) => touching(graph, edge).map(String)));
  expect(fitting(upTo6, encode)).toEqual(['the edge domination number, less 1']);
});

test('formulas that the graphs cannot tell apart are said to be tied', () => {
  expect(describeFits(sweepRule(cubic.slice(0, 8), { encode: byVertices }))).toMatch(
    /twice the matching.*tied/,
  );
  expect(describeFits(sweepRule(cubic.slice(1, 3), { encode: byVertices }))).toMatch(
    /^W is 5 on all 2 graphs/,
  );
});

test('a formula that fits a few graphs is said to be doubtful', () => {
  expect(describeFits(sweepRule(cubic.slice(0, 3), sorted))).toMatch(/independence number.*may be chance/);
});

test('words with fillers need few steps on the largest cubic graphs', () => {
  const claim = (graph) => vertexCoverNumber(graph) - 1;
  const sweep = () => sweepRule(smallCubicGraphs().slice(-5), { encode: byEdges, claim }, { shuffle: false });
  expect(withinSteps(100_000, sweep)).toMatchObject({ graphs: 5, failures: 0 });
});

test('a repeated word counts once, and is reported with its graph', () => {
  const sweep = sweepRule([catalogued('K3,3')], orderRule({ order: 'sorted', vertex: 'omitted' }));
  expect(sweep.rows).toMatchObject([{ wordCount: 2, misses: 1 }]);
  expect(describeRepeat(sweep)).toContain('“def”, on the graph EFz_');
});

test.each([
  [undefined, 'returned nothing'],
  ['abc', 'returned the text “abc”'],
  [[], 'no words'],
  [['ab', 'abc'], '“ab” has 2 symbols and “abc” has 3'],
  [['a', ''], 'Word 2 from encode is empty'],
  [['a', 7], 'Word 2 from encode is the number 7'],
  [Array(1), 'Word 1 from encode is nothing'],
  [[['a', null]], 'has null in place 2'],
  [[['a', ['b']]], 'has an array in place 2'],
  [[['']], 'has the text “” in place 1'],
  [['a'.repeat(101)], 'the limit is 100'],
])('the result %j is refused, with the graph', (result, message) => {
  const sweep = () => sweepRule(placed('Bw'), { encode: () => result });
  expect(sweep).toThrow(message);
  expect(sweep).toThrow('the graph Bw, which has 3 vertices and 3 edges: a–b, a–c and b–c.');
});

test.each([undefined, NaN, '1', true])('the claim %s is refused', (claimed) => {
  expect(() => sweepRule(cubic, { encode: byEdges, claim: () => claimed })).toThrow(
    'claim must return a number',
  );
});

test.each([
  ['graphs', 5, { graphs: 4, unchecked: 4 }],
  ['shuffles', 20, { graphs: 8, unchecked: 0 }],
])('when time runs out among the %s, nothing is said to hold or to fit', (_, calls, expected) => {
  vi.useFakeTimers();
  const claim = (graph) => {
    if (--calls > 0) return vertexCoverNumber(graph) - 1;
    vi.advanceTimersByTime(2000);
    throw new Error('Cut short.');
  };
  const sweep = sweepRule(cubic.slice(0, 8), { encode: byEdges, claim }, { timeLimit: 1 });
  expect(sweep).toMatchObject({ ...expected, isFinished: false, failures: 0, fits: [] });
  expect(describeClaim(sweep)).toMatch(/^Time ran out/);
});

test('the time limit stops the drawing that a clockwise order needs', () => {
  vi.useFakeTimers();
  let isDrawn = false;
  const encode = (graph) => {
    vi.advanceTimersByTime(2000);
    isDrawn = Boolean(graph.position('a'));
    return byVertices(graph);
  };
  expect(sweepRule(placed('IheA@GUAo'), { encode }, { timeLimit: 1 }).unchecked).toBe(1);
  expect(isDrawn).toBe(false);
});

test('the CSV leaves out what does not exist, and holds no formula', () => {
  const claim = (graph) => dominationNumber(graph) - 1;
  const [header, row] = formatRowsCsv(sweepRule(placed('@'), { encode: byVertices, claim }).rows).split('\n');
  const cells = Object.fromEntries(header.split(',').map((name, i) => [name, row.split(',')[i]]));
  expect(cells).toMatchObject({ graph6: "'@", misses: '0', claimed: '0', totalDominationNumber: '' });
});
