import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseGraph6 } from '../../../src/lib/core/graph/formats/graph6.ts';
import { dominate } from '../../../src/lib/core/graph/domination.ts';
import { randomRegularGraph } from '../../../src/lib/core/graph/random-regular.ts';
import { spell } from '../../../src/lib/core/words/dictionary.ts';
import { pick } from '../../../src/lib/core/random.ts';
import { randomEncoding } from '../../../src/lib/core/reductions/dominating-set/encoding.ts';
import {
  coverEncoding,
  coverMirror,
  doubled,
  setFamilyProblem,
  setFamily,
  smallestAlmostCover,
  smallestSetCover,
  uncovered,
} from '../../../src/lib/core/reductions/wordle-cover/encoding.ts';
import {
  dominatingGuess,
  dominationDictionary,
  dominationMirror,
  doublingsToHardness,
} from '../../../src/lib/core/reductions/wordle-domination/encoding.ts';
import { bucketsOf, isWon, newWordleGame, playWordle } from '../../../src/lib/core/wordle/game.ts';
import { alphabetOf, everyString, stocksOf } from '../../../src/lib/core/wordle/lemma3.ts';
import { honestReply, largestReply } from '../../../src/lib/core/wordle/setters.ts';
import { WordleSolver } from '../../../src/lib/core/wordle/solver.ts';
import values from '../../fixtures/values.json';
import { dictionaries, graphFrom, seeds } from '../instances.ts';

function valueOf(dictionary, options = {}) {
  const value = new WordleSolver(dictionary, options).value();
  expect(value.exact).toBe(true);
  return value.upper;
}

/** The most guesses that `guesser` needs, over every answer that a setter could give. */
function worstCase(game, guesser) {
  if (isWon(game)) return game.turns.length;
  const guess = guesser(game);
  const buckets = bucketsOf(game.dictionary, game.words, guess);
  return Math.max(...buckets.map(({ marking }) => worstCase(playWordle(game, { guess, marking }), guesser)));
}

/** The states of a game of random guesses against a random secret. */
function* randomGame(dictionary, random) {
  const anyWord = () => pick([...dictionary.words.keys()], random);
  const secret = anyWord();
  for (let game = newWordleGame(dictionary); !isWon(game);) {
    const guess = anyWord();
    yield (game = playWordle(game, { guess, marking: honestReply(game, guess, secret) }));
  }
}

describe('Theorem 1', () => {
  const families = (most) =>
    fc
      .integer({ min: 2, max: most })
      .chain((size) =>
        fc
          .array(fc.subarray([...Array(size).keys()]), { minLength: 1, maxLength: 6 })
          .map((sets) => setFamily(size, sets)),
      )
      .filter((family) => !setFamilyProblem(family));

  function fewestSets(family, spared) {
    const choices = Array.from({ length: 2 ** family.sets.length }, (_, bits) =>
      [...family.sets.keys()].filter((set) => (bits >> set) & 1),
    );
    return Math.min(
      ...choices.filter((sets) => uncovered(family, sets).length <= spared).map((sets) => sets.length),
    );
  }

  test.each(values.almostSetCover)('$sets takes $guesses guesses', (expected) => {
    const family = setFamily(
      Math.max(...expected.sets.flat()),
      expected.sets.map((set) => set.map((i) => i - 1)),
    );
    const { dictionary } = coverEncoding(family);
    expect(smallestAlmostCover(family)).toHaveLength(expected.smallestAlmostCover);
    expect(valueOf(dictionary)).toBe(expected.guesses);
    expect(valueOf(dictionary, { feasibleOnly: true })).toBe(expected.guessesFeasibleOnly);
  });

  test('the words are spelled as documented, and equal sets share one', () => {
    const { dictionary, wordOfSet } = coverEncoding(setFamily(2, [[0, 1], [0], [0, 1]]));
    expect(dictionary.words.map((word) => spell(dictionary, word))).toEqual(['1aa', 'b1b', '110', '100']);
    expect(wordOfSet).toEqual([2, 3, 2]);
  });

  test('an element in no set is refused by name', () => {
    expect(() => coverEncoding(setFamily(4, [[0, 2]]))).toThrow('2 and 4 are in no set.');
  });

  test('W is one more than the smallest almost cover', () => {
    fc.assert(
      fc.property(families(7), (family) => {
        const cover = smallestAlmostCover(family);
        expect(cover).toHaveLength(fewestSets(family, 1));
        expect(uncovered(family, cover).length).toBeLessThanOrEqual(1);
        expect(valueOf(coverEncoding(family).dictionary)).toBe(cover.length + 1);
      }),
      { numRuns: 200 },
    );
  });

  test('doubling carries Set Cover to Almost Set Cover, and so to Wordle', () => {
    fc.assert(
      fc.property(families(5), (family) => {
        const c = fewestSets(family, 0);
        expect(smallestSetCover(family)).toHaveLength(c);
        expect(smallestAlmostCover(doubled(family))).toHaveLength(c);
        expect(valueOf(coverEncoding(doubled(family)).dictionary)).toBe(c + 1);
      }),
    );
  });

  test('the element-words left are the open elements, until a green names the word', () => {
    fc.assert(
      fc.property(families(7), seeds, (family, random) => {
        const encoding = coverEncoding(family);
        const size = family.elements.length;
        for (const game of randomGame(encoding.dictionary, random)) {
          const { open, isHit } = coverMirror(family, encoding, game);
          if (!isHit) expect(game.words.filter((w) => w < size)).toEqual(open);
          else if (game.turns.every(({ guess }) => guess >= size)) expect(game.words).toHaveLength(1);
        }
      }),
    );
  });
});

describe('Theorem 2', () => {
  const graphs = readFileSync('tests/fixtures/quartic-5-10.g6', 'utf8').trim().split('\n').map(parseGraph6);
  const quartic = fc
    .tuple(fc.integer({ min: 5, max: 14 }), seeds)
    .map(([order, random]) => ({ graph: randomRegularGraph(order, 4, random), random }));

  test('γ ≤ W ≤ γ + 4 on all 85 connected 4-regular graphs of 5 to 10 vertices', () => {
    expect(graphs).toHaveLength(85);
    for (const graph of graphs) {
      const dictionary = dominationDictionary(graph);
      expect(new Set(dictionary.words.map(String)).size).toBe(2 * graph.labels.length);
      const slack = valueOf(dictionary) - dominate(graph).upper;
      expect(slack).toBeGreaterThanOrEqual(0);
      expect(slack).toBeLessThanOrEqual(4);
    }
  });

  test('a dominating set wins within γ + 4, in any order of neighbours', () => {
    fc.assert(
      fc.property(quartic, ({ graph, random }) => {
        const { set } = dominate(graph);
        const start = newWordleGame(dominationDictionary(graph, randomEncoding(graph, random)));
        expect(worstCase(start, (game) => dominatingGuess(set, game))).toBeLessThanOrEqual(set.length + 4);
      }),
    );
  });

  test('while every tile is grey, vvvvv is feasible exactly when v is open', () => {
    fc.assert(
      fc.property(quartic, ({ graph, random }) => {
        const order = graph.labels.length;
        for (const game of randomGame(dominationDictionary(graph), random)) {
          const { open, hit } = dominationMirror(graph, game);
          expect(hit === undefined).toBe(game.turns.every(({ marking }) => marking === '-----'));
          if (hit === undefined)
            expect(game.words.filter((w) => w >= order)).toEqual(open.map((v) => order + v));
        }
      }),
    );
  });

  test('a coloured neighbour word leaves at most four words', () => {
    fc.assert(
      fc.property(quartic, ({ graph, random }) => {
        const { dictionary, words } = newWordleGame(
          dominationDictionary(graph, randomEncoding(graph, random)),
        );
        const coloured = graph.labels
          .flatMap((_, v) => bucketsOf(dictionary, words, v))
          .filter(({ marking }) => marking !== '-----');
        expect(Math.max(...coloured.map((bucket) => bucket.words.length))).toBeLessThanOrEqual(4);
      }),
    );
  });

  test('the copies stop at the first γ above 4 × 390', () => {
    expect([1, 3, 780, 1560, 1561].map(doublingsToHardness)).toEqual([11, 10, 2, 1, 0]);
  });

  test('a graph of another degree is refused', () => {
    expect(() => dominationDictionary(graphFrom(3, 'ab bc ca'))).toThrow('not 4-regular');
  });
});

describe('Lemma 3', () => {
  test('any feasible guesses win within σ, and never try a symbol twice in one place', () => {
    fc.assert(
      fc.property(dictionaries({ symbols: 5, words: 40 }), seeds, (dictionary, random) => {
        const guesses = worstCase(newWordleGame(dictionary), (game) => {
          for (const { usedUp, green, possible } of stocksOf(game)) {
            expect(new Set(usedUp).size).toBe(green === undefined ? game.turns.length : usedUp.length);
            expect(usedUp.some((symbol) => possible.has(symbol))).toBe(false);
          }
          return pick(game.words, random);
        });
        expect(guesses).toBeLessThanOrEqual(alphabetOf(dictionary).length);
      }),
      { numRuns: 60 },
    );
  });

  test('guessing aaa, bbb, … needs all σ guesses', () => {
    let game = newWordleGame(everyString(5, 3));
    expect(new Set(game.dictionary.words.map(String)).size).toBe(125);
    while (!isWon(game))
      game = playWordle(game, { guess: game.words[0], marking: largestReply(game, game.words[0]) });
    expect(game.turns).toHaveLength(5);
  });
});
