import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { englishDictionary } from '../../../src/lib/core/words/english.ts';
import { parseGraph6 } from '../../../src/lib/core/graph/formats/graph6.ts';
import { dominate } from '../../../src/lib/core/graph/domination.ts';
import { allWords, dictionaryOf, spellings } from '../../../src/lib/core/words/dictionary.ts';
import { familiesOf, isMiss } from '../../../src/lib/core/hangman/families.ts';
import { greedyReply, TIE_RULES } from '../../../src/lib/core/hangman/greedy.ts';
import { isSparse } from '../../../src/lib/core/hangman/search/hitting-sets.ts';
import { WordIndex } from '../../../src/lib/core/hangman/search/word-index.ts';
import { HangmanSolver, solve } from '../../../src/lib/core/hangman/solver.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import {
  encodedDictionary,
  properEncoding,
  randomEncoding,
  sortedEncoding,
} from '../../../src/lib/core/reductions/dominating-set/encoding.ts';
import values from '../../fixtures/values.json';
import { bruteValue } from './brute-force.ts';
import { chordedCycle, cubicGraphs, dictionaries, dictionaryFrom } from '../instances.ts';

const exactly = (value) => ({ lower: value, upper: value, exact: true });
const encoded = (graph, encode) => encodedDictionary(graph, encode(graph));

const BROKEN_WORDS = dictionaryFrom('adef bdef cdef dabc eabc fabc').words;
const disjointUnion = (parts) =>
  dictionaryOf(parts.flatMap((words, i) => words.map((word) => word.map((symbol) => `${i}.${symbol}`))));

describe('reference values', () => {
  test.each(values.smallDictionaries)('$words', ({ words, optimal, greedyAny }) => {
    expect(solve(dictionaryFrom(words))).toMatchObject(exactly(optimal));
    expect(solve(dictionaryFrom(words), { setter: 'greedy', ties: 'any' })).toMatchObject(exactly(greedyAny));
  });

  test.each(values.namedGraphs)('$name', ({ graph6, missesOnProperEncoding, missesWithSortedNeighbours }) => {
    const graph = parseGraph6(graph6);
    for (const plain of [true, false]) {
      expect(solve(encoded(graph, properEncoding), { plain })).toMatchObject(exactly(missesOnProperEncoding));
      expect(solve(encoded(graph, sortedEncoding), { plain })).toMatchObject(
        exactly(missesWithSortedNeighbours),
      );
    }
    expect(solve(encoded(graph, properEncoding), { setter: 'greedy' }).upper).toBe(missesOnProperEncoding);
  });
});

describe('against brute force', () => {
  test('the optimal setter', () => {
    const agrees = (dictionary) => {
      const value = exactly(bruteValue(dictionary.words));
      expect(solve(dictionary)).toMatchObject(value);
      expect(solve(dictionary, { plain: true })).toMatchObject(value);
    };
    fc.assert(fc.property(dictionaries(), agrees), { numRuns: 400 });
    fc.assert(fc.property(dictionaries({ words: 60, lengths: [3, 4] }), agrees), { numRuns: 60 });
  });

  test.each([...TIE_RULES, 'any'])('greedy under %s', (ties) => {
    const agrees = (dictionary) => {
      expect(solve(dictionary, { setter: 'greedy', ties })).toMatchObject(
        exactly(bruteValue(dictionary.words, ties)),
      );
    };
    fc.assert(fc.property(dictionaries(), agrees), { numRuns: 500 });
  });

  test('one solver on several positions, in any order', () => {
    const positions = (dictionary) => fc.array(fc.shuffledSubarray(allWords(dictionary), { minLength: 1 }));
    const cases = dictionaries({ symbols: 12 }).chain((d) => fc.tuple(fc.constant(d), positions(d)));
    fc.assert(
      fc.property(cases, ([dictionary, asked]) => {
        const solver = new HangmanSolver(dictionary);
        for (const words of asked) {
          expect(solver.value(words)).toMatchObject(
            exactly(bruteValue(words.map((w) => dictionary.words[w]))),
          );
        }
      }),
    );
  });
});

describe('hitting sets against plain search', () => {
  test('on sparse dictionaries', () => {
    const sparse = dictionaries({ symbols: 14, words: 18, lengths: [2, 3] }).filter((dictionary) => {
      const words = allWords(dictionary);
      return words.length >= 8 && isSparse(words, new WordIndex(dictionary).survey(words));
    });
    const agrees = (d) => solve(d).upper === solve(d, { plain: true }).upper;
    fc.assert(fc.property(sparse, agrees), { numRuns: 500 });
  });

  test('on dictionaries in parts that share no symbol', () => {
    const part = fc.oneof(
      fc.constant(BROKEN_WORDS),
      dictionaries({ symbols: 6, words: 5, lengths: [4, 4] }).map(({ words }) => words),
    );
    const agrees = (d) => solve(d).upper === solve(d, { plain: true }).upper;
    fc.assert(fc.property(fc.array(part, { minLength: 2, maxLength: 3 }).map(disjointUnion), agrees));
  });

  test('on improper encodings, some of which break the proof', () => {
    const random = seededRandom(1);
    const excesses = new Set();
    for (const graph of cubicGraphs().filter((_, i) => i % 9 === 0)) {
      for (const encoding of [sortedEncoding(graph), randomEncoding(graph, random)]) {
        const dictionary = encodedDictionary(graph, encoding);
        const { upper } = solve(dictionary, { plain: true });
        expect(solve(dictionary)).toMatchObject(exactly(upper));
        excesses.add(upper - (dominate(graph).upper - 1));
      }
    }
    expect([...excesses].sort()).toEqual([0, 1]);
  });
});

describe('on English, against plain search', () => {
  const within = (letters, length) => {
    const words = spellings(englishDictionary('full', length));
    return dictionaryOf(words.filter((word) => word.every((letter) => letters.includes(letter))));
  };

  // Long enough that the solver turns from game search to sets of misses.
  test.each([{}, ...[...TIE_RULES, 'any'].map((ties) => ({ setter: 'greedy', ties }))])('%o', (options) => {
    for (const dictionary of [
      within('abdegimnopstu', 3),
      within('acdehilnorst', 4),
      within('adegilnprstu', 5),
    ]) {
      const { upper } = solve(dictionary, { ...options, plain: true });
      expect(solve(dictionary, options)).toMatchObject(exactly(upper));
    }
  });

  test('greedy concedes its value to the guesses planned, after a time-out too', () => {
    const dictionary = englishDictionary('everyday', 5);
    const solver = new HangmanSolver(dictionary, { setter: 'greedy' });
    const early = solver.value(undefined, { timeLimit: 0.05 });
    const { lower: value } = solver.value();
    expect([early.lower <= value, value <= early.upper]).toEqual([true, true]);
    let misses = 0;
    for (let words = allWords(dictionary); words.length > 1;) {
      const reply = greedyReply(familiesOf(dictionary, words, solver.plan(words).guess));
      misses += Number(isMiss(reply));
      words = reply.words;
    }
    expect(misses).toBe(value);
  });
});

describe('large instances', () => {
  test('60 vertices', () => {
    const graph = chordedCycle(60);
    const gamma = dominate(graph).upper;
    expect(solve(encoded(graph, properEncoding))).toMatchObject(exactly(gamma - 1));
    const improper = solve(encoded(graph, sortedEncoding));
    expect(improper.exact).toBe(true);
    expect(improper.lower).toBeGreaterThanOrEqual(gamma - 1);
  });

  test('ten copies of the broken K3,3', () => {
    expect(solve(disjointUnion(Array(10).fill(BROKEN_WORDS)))).toMatchObject(exactly(20));
  });

  test('words that differ only past position 64', () => {
    const long = ['fun', 'pun', 'run'].map((word) => 'u'.repeat(70) + word);
    expect(solve(dictionaryOf(long))).toMatchObject(exactly(2));
  });

  test('hundreds of symbols and turns', () => {
    // Every word holds every symbol, with one pair in reverse, so each free guess rules out one word.
    const pairs = [...Array(200).keys()].map((i) => [`a${i}`, `b${i}`]);
    const swaps = pairs.map((_, i) => pairs.with(i, pairs[i].toReversed()).flat());
    expect(solve(dictionaryOf(swaps))).toMatchObject(exactly(0));
  });

  test('30,000 words with no symbol in common', () => {
    const singles = dictionaryOf([...Array(30_000).keys()].map((i) => [`${i}`]));
    expect(solve(singles)).toMatchObject(exactly(29_999));
  });

  test.each([{}, { plain: true }, { setter: 'greedy' }])(
    'a time-out gives true bounds with %o',
    (options) => {
      const graph = chordedCycle(70);
      const value = dominate(graph).upper - 1;
      const { lower, upper, exact } = solve(encoded(graph, properEncoding), { ...options, timeLimit: 0 });
      expect([lower <= value, value <= upper, exact]).toEqual([true, true, false]);
    },
  );

  test('a solver is still right after a time-out', () => {
    const graph = chordedCycle(70);
    const solver = new HangmanSolver(encoded(graph, properEncoding));
    expect(solver.value(undefined, { timeLimit: 0 }).exact).toBe(false);
    expect(solver.value()).toMatchObject(exactly(dominate(graph).upper - 1));
    expect(solver.value().states).toBe(0);
  });

  test.each([true, false])('progress narrows to the value (plain: %s)', (plain) => {
    const seen = [];
    const { upper } = solve(encoded(chordedCycle(20), sortedEncoding), {
      plain,
      onProgress: (b) => seen.push(b),
    });
    expect(seen.at(-1)).toEqual(exactly(upper));
    expect(seen.length).toBeGreaterThan(1);
    seen.slice(1).forEach((next, i) => {
      expect(next.lower).toBeGreaterThanOrEqual(seen[i].lower);
      expect(next.upper).toBeLessThanOrEqual(seen[i].upper);
    });
  });
});
