// Each solution, checked by plain game search, which knows nothing of graphs.
import { expect, test } from 'vitest';
import { readDocument } from '$lib/core/document/read';
import { textOf } from '$lib/core/document/values';
import { catalogued, CUBIC_CATALOGUE, QUARTIC_CATALOGUE } from '$lib/core/graph/catalogue';
import { dominate } from '$lib/core/graph/domination';
import { areAdjacent, undominated } from '$lib/core/graph/graph';
import { smallCubicGraphs } from '$lib/core/graph/small-cubic-graphs';
import { familiesOf, isMiss } from '$lib/core/hangman/families';
import { solve } from '$lib/core/hangman/solver';
import { optimalValue } from '$lib/core/hangman/value';
import { seededRandom } from '$lib/core/random';
import { clashesOf, encodedDictionary, isEncodingOf } from '$lib/core/reductions/dominating-set/encoding';
import { properEncoding, randomEncoding, sortedEncoding } from '$lib/core/reductions/dominating-set/encoding';
import { sweepRule } from '$lib/core/rules/encodings/sweep';
import { withEncodingRule } from '$lib/core/rules/sandbox';
import { allWords, dictionaryOf, spell } from '$lib/core/words/dictionary';
import { tripled } from '$lib/features/problem-set/catalogue';
import { latexFor, markdownFor, sectionsFor } from '$lib/features/problem-set/copies';

const sections = sectionsFor('solutions');
const boxOf = (problem, kind) => sections[problem].blocks.find((block) => block.kind === kind);
const sentencesOf = (blocks) =>
  blocks.flatMap((block) => (block.inlines ? textOf(block.inlines) : sentencesOf(block.items?.flat() ?? [])));
const solution = (problem) => sentencesOf(boxOf(problem, 'solution').blocks).join(' ');

const value = (dictionary) => solve(dictionary, { plain: true }).upper;
const gamma = (graph) => dominate(graph).upper;
const upTo = (order, catalogue) =>
  catalogue.map(({ drawing }) => drawing.graph).filter(({ labels }) => labels.length <= order);
const [cube, k33, octahedron] = ['Cube', 'K3,3', 'Octahedron'].map((name) => catalogued(name).graph);
const sortedWords = (graph) => encodedDictionary(graph, sortedEncoding(graph));
const vertices = (graph, labels) => [...labels].map((label) => graph.labels.indexOf(label));

/** The proper encoding that a solution spells out. */
function encodingIn(problem, graph) {
  const words = /is ((?:\w+, )+\w+)\./.exec(solution(problem))[1].split(', ');
  const encoding = words.map((word) => vertices(graph, word.slice(1)));
  expect(words.map(([first]) => first)).toEqual(graph.labels);
  expect(isEncodingOf(graph, encoding)).toBe(true);
  expect(clashesOf(encoding)).toEqual([]);
  return dictionaryOf(words);
}

test('every problem has a solution and a marking guide, and the document has no mistake', () => {
  expect(sections).toHaveLength(9);
  for (let problem = 1; problem <= 8; problem++)
    expect([boxOf(problem, 'solution'), boxOf(problem, 'marking')]).not.toContain(undefined);
  expect(JSON.stringify(sections).match(/"message":"[^"]*"/g)).toBeNull();
  expect(latexFor('solutions').split('\\begin{document}')[1]).not.toMatch(/unknownformula|\\mistake\{/);
  expect(markdownFor('solutions')).not.toMatch(/\{\{|::figure|undefined/);
});

test('the students’ copy is the same problems, and none of its files holds a solution', () => {
  const students = sectionsFor('problems');
  expect(students.map(({ blocks }) => blocks)).toEqual(
    sections.map(({ blocks }) => blocks.filter(({ kind }) => kind !== 'solution' && kind !== 'marking')),
  );
  const secret = /solution|marking|binary search|Step 4 is false|touching/i;
  for (const text of [JSON.stringify(students), latexFor('problems'), markdownFor('problems')])
    expect(text).not.toMatch(secret);
  expect(readDocument(markdownFor('problems'))).toHaveLength(9);
});

test('1: the cube', () => {
  const words = encodingIn(1, cube);
  const [, u, v] = /opposite corners (\w) and (\w)/.exec(solution(1));
  expect(undominated(cube, vertices(cube, u + v))).toEqual([]);
  expect(areAdjacent(cube, ...vertices(cube, u + v))).toBe(false);
  expect([gamma(cube), optimalValue(words)]).toEqual([2, 1]);
  expect(solution(1)).toMatch(/γ = \{2\}.*W = \{1\}/);
});

test('2 and 4: the answer is yes exactly when there is no dominating set of size d', () => {
  expect(value(encodingIn(4, octahedron))).toBe(gamma(octahedron) - 1);
  for (const graph of upTo(12, [...CUBIC_CATALOGUE, ...QUARTIC_CATALOGUE])) {
    const encoding = properEncoding(graph, graph.neighbours[0].length);
    expect(value(encodedDictionary(graph, encoding))).toBe(gamma(graph) - 1);
  }
});

test('3: whatever is guessed first, a hit keeps three words that cost two misses', () => {
  const words = sortedWords(k33);
  for (const guess of words.symbols.keys()) {
    const kept = familiesOf(words, allWords(words), guess).find((family) => family.words.length === 3);
    expect(isMiss(kept)).toBe(false);
    expect(kept.words.map((w) => spell(words, words.words[w])).join(' ')).toBe(
      guess < 3 ? 'dabc eabc fabc' : 'adef bdef cdef',
    );
    expect(optimalValue(words, kept.words)).toBe(2);
  }
  expect(solution(3)).toMatch(/γ = \{2\}.*can force 2 misses/);
});

test('5: a best strategy is a tree of n leaves and fewer than n guesses', () => {
  const words = dictionaryOf('bell tent tree teen been belt bent test'.split(' '));
  const cost = (family) => Number(isMiss(family)) + optimalValue(words, family.words);
  const size = { leaves: 0, guesses: 0 };
  (function grow(left) {
    size[left.length === 1 ? 'leaves' : 'guesses']++;
    const best = words.symbols
      .map((_, guess) => familiesOf(words, left, guess))
      .find(
        (families) => families.length > 1 && Math.max(...families.map(cost)) === optimalValue(words, left),
      );
    for (const family of best ?? []) grow(family.words);
  })(allWords(words));
  expect(size.leaves).toBe(8);
  expect(size.guesses).toBeLessThan(8);
});

test('6: any encoding is within 1 of γ, and three copies give γ', () => {
  const random = seededRandom(1);
  const anyOrder = (graph) => value(encodedDictionary(graph, randomEncoding(graph, random)));
  for (const graph of upTo(10, CUBIC_CATALOGUE))
    for (let i = 0; i < 20; i++) expect(Math.abs(anyOrder(graph) - gamma(graph))).toBeLessThanOrEqual(1);
  const threeCopies = value(sortedWords(tripled(k33)));
  expect(Math.round(threeCopies / 3)).toBe(gamma(k33));
  expect(solution(6)).toContain(`three copies give W = {${threeCopies}}`);
});

test('7: the model rule passes the sweep, and the common mistake fails it', async () => {
  const { text: model } = boxOf(7, 'solution').blocks.find(({ type }) => type === 'code');
  const graphs = smallCubicGraphs().filter(({ graph }) => graph.labels.length <= 10);
  const sweep = (source) => withEncodingRule(source, (rule) => sweepRule(graphs, rule));
  expect(await sweep(model)).toMatchObject({ graphs: 27, failures: 0, hasClaim: true, smallest: undefined });
  const withoutItself = model.replace('e.some(', 'e !== f && e.some(');
  expect((await sweep(withoutItself)).failures).toBeGreaterThan(0);
});

test('8: at most n · 2^σ states arise', () => {
  const words = sortedWords(k33);
  const states = new Set();
  (function visit(guessed, left) {
    if (states.has(`${guessed} ${left}`)) return;
    states.add(`${guessed} ${left}`);
    for (const guess of words.symbols.keys())
      for (const family of familiesOf(words, left, guess)) visit(guessed | (1 << guess), family.words);
  })(0, allWords(words));
  expect(states.size).toBeGreaterThan(2 ** 6);
  expect(states.size).toBeLessThanOrEqual(6 * 2 ** 6);
});
