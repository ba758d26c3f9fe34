import { cross, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { bounds } from '../../../../src/lib/core/bounds.ts';
import { catalogued } from '../../../../src/lib/core/graph/catalogue.ts';
import { dominate } from '../../../../src/lib/core/graph/domination.ts';
import { undominated } from '../../../../src/lib/core/graph/graph.ts';
import { solve } from '../../../../src/lib/core/hangman/solver.ts';
import { seededRandom, shuffled } from '../../../../src/lib/core/random.ts';
import { illustrate } from '../../../../src/lib/core/reductions/argument.ts';
import { brokenEncoding } from '../../../../src/lib/core/reductions/dominating-set/arguments/break-encoding.ts';
import {
  clashesOf,
  encodedDictionary,
  properEncoding,
  randomEncoding,
} from '../../../../src/lib/core/reductions/dominating-set/encoding.ts';
import { BROKEN_K33 } from '../../../../src/lib/core/reductions/dominating-set/examples.ts';
import { dominatingSet } from '../../../../src/lib/core/reductions/dominating-set/reduction.ts';
import { plainText } from '../../../../src/lib/core/reductions/sentence.ts';
import { cubicGraphs, drawn } from '../../instances.ts';

const [lemma9, lemma10, lemma11, theorem2] = dominatingSet.arguments;
const GRAPHS = cubicGraphs().filter(({ labels }) => labels.length <= 12);

function solved(graph, encoding = properEncoding(graph), d = undefined) {
  const dictionary = encodedDictionary(graph, encoding);
  const smallest = dominate(graph).set;
  const value = solve(dictionary, { plain: true });
  return { ...drawn(graph), instance: graph, dictionary, smallest, value, d: d ?? smallest.length };
}

const statuses = (argument, example, picks?) =>
  illustrate(argument, example, picks).map(({ status }) => status);
const textOf = ({ sentence, dictionary }) => plainText(sentence, dictionary);
const sorted = (items) => [...new Set(items)].sort((a, b) => a - b);
/** The lists of letters or of words that a sentence names, in its order. */
const named = ({ sentence }, kind) => sentence.flatMap((piece) => (piece[kind] ? [piece[kind]] : []));
const drawnAs = ({ scene }, ...roles) =>
  scene.vertices.filter(({ role }) => roles.includes(role)).map(({ vertex }) => vertex);
const linksOf = ({ scene }, isWanted) => scene.links.filter(isWanted).map(({ ends }) => ends);
const subsets = (order, size, from = 0) =>
  size === 0
    ? [[]]
    : range(from, order).flatMap((v) => subsets(order, size - 1, v + 1).map((rest) => [v, ...rest]));

test('there are 112 connected cubic graphs of up to 12 vertices', () => expect(GRAPHS).toHaveLength(112));

describe('on every cubic graph of up to 12 vertices', () => {
  const examples = GRAPHS.map((graph) => solved(graph));

  test('every line holds, at every d, and agrees with plain game search', () => {
    for (const example of examples) {
      const all = [lemma9, lemma10, lemma11].flatMap((argument) => illustrate(argument, example));
      for (const d of range(1, 6)) all.push(...illustrate(theorem2, { ...example, d }));
      expect(all.filter(({ status }) => status !== 'holds')).toEqual([]);
      expect(all.map(textOf).join()).not.toMatch(/undefined|NaN|\$| {2}| [.,]/);
    }
  });

  test('a vertex is drawn undominated only if no guess is at it or beside it', () => {
    for (const [example, argument] of cross(examples, [lemma10, lemma11, theorem2])) {
      for (const line of illustrate(argument, example).filter(({ scene, legend }) => scene && legend)) {
        const guesses = line.scene.vertices.filter(
          ({ role, badge }) => role === 'chosen' || badge?.startsWith('hit'),
        );
        const reached = guesses.flatMap(({ vertex }) => [vertex, ...example.instance.neighbours[vertex]]);
        expect(drawnAs(line, undefined).filter((v) => reached.includes(v))).toEqual([]);
        expect(drawnAs(line, 'dominated').filter((v) => !reached.includes(v))).toEqual([]);
      }
    }
  });

  test('Lemma 9 draws the edges and copies that its sentences name', () => {
    const random = seededRandom(9);
    for (const example of examples) {
      const { neighbours } = example.instance;
      const picks = shuffled([...neighbours.keys()], random).slice(
        0,
        1 + Math.floor(random() * neighbours.length),
      );
      const [copies, count, red, others, word, proper, whole] = illustrate(lemma9, example, picks);
      const columnOf = (colour) => whole.dictionary.words.map((letters) => [letters[0], letters[colour + 1]]);

      expect(named(copies, 'symbols')).toEqual([drawnAs(copies, 'selected'), drawnAs(copies, 'reached')]);
      expect(named(count, 'symbols')).toEqual([picks, sorted(picks.flatMap((u) => neighbours[u]))]);
      expect([drawnAs(count, 'selected'), drawnAs(count, 'reached')]).toEqual(
        named(count, 'symbols').map(sorted),
      );
      expect(textOf(count)).toContain(
        `out ${linksOf(count, ({ role }) => role === 'selected').length} edges`,
      );
      expect(linksOf(red, ({ colour }) => colour !== undefined)).toEqual(columnOf(0));
      for (const c of [1, 2]) expect(linksOf(others, ({ colour }) => colour === c)).toEqual(columnOf(c));
      expect(named(word, 'symbols').flat()).toEqual(word.dictionary.words[0]);
      expect(linksOf(word, ({ colour }) => colour !== undefined)).toEqual(
        range(3).map((c) => columnOf(c)[0]),
      );
      expect(named(proper, 'words').map(([w], p) => proper.dictionary.words[w][p])).toEqual([0, 0, 0, 0]);
      expect(drawnAs(proper, 'selected')).toEqual(neighbours[0]);
    }
  });

  test('Lemma 10 draws the guesses and the words that its sentences name', () => {
    for (const example of examples) {
      const { smallest } = example;
      const [holds, set, forced, misses, one, spelled] = illustrate(lemma10, example);
      expect(named(holds, 'words')).toEqual([drawnAs(holds, 'chosen', 'dominated')]);
      expect([drawnAs(set, 'chosen'), drawnAs(set, undefined)]).toEqual([smallest, []]);
      expect(drawnAs(forced, undefined)).toEqual(forced.marks.left);
      expect(drawnAs(misses, 'chosen')).toEqual(smallest.slice(0, -1));
      for (const line of [one, spelled]) {
        expect(named(line, 'words')).toEqual([drawnAs(line, 'survivor')]);
        expect(drawnAs(line, undefined)).toEqual([]);
      }
    }
  });

  test('Lemma 11 names and draws a surviving word for any γ − 1 guesses', () => {
    for (const example of examples.filter(({ smallest }) => smallest.length > 1)) {
      for (const picks of subsets(example.instance.labels.length, example.smallest.length - 1)) {
        const lines = illustrate(lemma11, example, picks);
        const [[survivor]] = named(lines[1], 'words');
        expect({
          isUntouched: !example.dictionary.words[survivor].some((symbol) => picks.includes(symbol)),
          lines: lines.map((line) =>
            [line.status, drawnAs(line, 'chosen'), drawnAs(line, 'survivor')].join(),
          ),
        }).toEqual({ isUntouched: true, lines: lines.map(() => `holds,${picks},${survivor}`) });
      }
    }
  });

  test('Lemma 10 holds for any picks, which it completes to a dominating set if it must', () => {
    const random = seededRandom(11);
    for (const example of examples) {
      const { labels } = example.instance;
      const picks = shuffled([...labels.keys()], random).slice(0, 1 + Math.floor(random() * labels.length));
      const lines = illustrate(lemma10, example, picks);
      const [picked, left = [], added = []] = named(lines[1], 'symbols');
      expect(new Set(statuses(lemma10, example, picks))).toEqual(new Set(['holds']));
      expect([picked, sorted(left)]).toEqual([picks, undominated(example.instance, picks)]);
      expect(undominated(example.instance, [...picks, ...added])).toEqual([]);
      expect(textOf(lines[5])).toContain(`So W < ${picks.length + added.length}.`);
    }
  });

  test('while γ is only bounded, every line holds, gives no value, and answers only what is true', () => {
    for (const [{ smallest, ...rest }, d] of cross(examples.slice(-12), range(1, 6))) {
      const set = [...smallest, rest.instance.labels.findIndex((_, v) => !smallest.includes(v))];
      const example = {
        ...rest,
        size: { ...bounds(smallest.length - 1, set.length), set },
        d,
        value: undefined,
      };
      expect(lemma10.choice.suggested(example)).toEqual(set);
      const lines = dominatingSet.arguments.flatMap((argument) => illustrate(argument, example));
      expect(lines.filter(({ status }) => status !== 'holds')).toEqual([]);
      expect(lines.map(textOf).join()).not.toMatch(/undefined|NaN|[γW] = \d/);
      expect([undefined, smallest.length <= d]).toContain(lines.at(-1).crossing.answer);
    }
  });

  test('an improper encoding fails one line of Lemma 10, one of Theorem 2, and none of the others', () => {
    const random = seededRandom(10);
    for (const proper of examples) {
      for (const encoding of [brokenEncoding(proper), randomEncoding(proper.instance, random)]) {
        if (clashesOf(encoding).length === 0) continue;
        const example = solved(proper.instance, encoding);
        expect(statuses(lemma10, example).join(' ')).toBe('holds holds holds holds fails unsupported');
        expect(statuses(theorem2, example).join(' ')).toBe(
          'holds holds fails unsupported holds unsupported unsupported',
        );
        expect(new Set([...statuses(lemma9, example), ...statuses(lemma11, example)])).toEqual(
          new Set(['holds']),
        );
        const fault = illustrate(lemma10, example)[4];
        expect(named(fault, 'words')).toEqual([drawnAs(fault, 'faulty')]);
      }
      expect(clashesOf(brokenEncoding(proper))).not.toEqual([]);
    }
  });
});

test('on K3,3 the broken encoding makes the conclusion false, and the line says so', () => {
  const lines = illustrate(lemma10, solved(BROKEN_K33.drawing.graph, BROKEN_K33.encoding));
  expect(textOf(lines[5])).toBe(
    'This no longer follows, and it is false: a search of the game finds W = 2, while γ = 2.',
  );
});

test('a label that looks like a formula stays a name', () => {
  const graph = { ...catalogued('K4').graph, labels: ['$x$', 'b', 'c', 'd'] };
  const [{ sentence, dictionary }] = illustrate(lemma10, solved(graph));
  expect(plainText(sentence, dictionary)).toContain('$x$');
  expect(sentence.filter((piece) => typeof piece === 'string').join()).not.toContain('$x$');
});
