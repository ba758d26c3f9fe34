import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findCounterexample, findCounterexamples } from '../../../src/lib/core/counterexamples/search.ts';
import { TIES } from '../../../src/lib/core/hangman/greedy.ts';
import { spell } from '../../../src/lib/core/words/dictionary.ts';
import { englishDictionary } from '../../../src/lib/core/words/english.ts';
import { bruteValue } from '../hangman/brute-force.ts';
import { dictionaries, dictionaryFrom } from '../instances.ts';

const english = (length) => englishDictionary('full', length);
const spelled = ({ dictionary }) => dictionary.words.map((word) => spell(dictionary, word)).join(' ');
const selections = (words) =>
  words.reduce((all, word) => [...all, ...all.map((rest) => [...rest, word])], [[]]);

function expectAlike(result, { gap, words, count, ties = 'any' }) {
  expect(result.outcome).toBe('found');
  expect(new Set(result.dictionaries.map(spelled)).size).toBe(count);
  const { greedy } = result.dictionaries[0];
  for (const each of result.dictionaries) {
    expect(new Set(spelled(each).split(' ')).size).toBe(words);
    expect([each.greedy, each.optimal]).toEqual([greedy, greedy + gap]);
    const list = each.dictionary.words;
    expect([bruteValue(list, ties), bruteValue(list)]).toEqual([greedy, greedy + gap]);
  }
}

describe('a size and a count', () => {
  test.each([
    { source: english(5), gap: 2, words: 20, count: 2 },
    { source: english(4), gap: 3, words: 7, count: 5 },
    { source: english(3), gap: 1, words: 12, count: 3, ties: 'rightmost' },
    { source: { symbols: [...'abc'], length: 3 }, gap: 1, words: 20, count: 4 },
  ])('$count dictionaries of $words words have a gap of exactly $gap', (request) => {
    expectAlike(findCounterexamples(request), request);
  });

  test('a size alone gives the first dictionary of a set, and a longer set begins with a shorter', () => {
    const request = { source: english(4), gap: 2, words: 12, seed: 5 };
    const [few, more] = [2, 4].map((count) =>
      findCounterexamples({ ...request, count }).dictionaries.map(spelled),
    );
    expect(more.slice(0, 2)).toEqual(few);
    expect(spelled(findCounterexample(request))).toBe(few[0]);
  });

  test('a count alone gives more like the smallest', () => {
    const request = { source: english(4), gap: 2, count: 4 };
    const result = findCounterexamples(request);
    expectAlike(result, { ...request, words: 5 });
    expect(spelled(result.dictionaries[0])).toBe('deep dodo lull peek peep');
  });

  test('a set is found exactly when there is one', () => {
    const outcomes = new Set();
    const sources = dictionaries({ symbols: 9, words: 8, lengths: [2, 4] });
    const [sizes, counts] = [fc.integer({ min: 3, max: 6 }), fc.integer({ min: 1, max: 3 })];
    fc.assert(
      fc.property(sources, sizes, counts, fc.constantFrom(...TIES), (source, words, count, ties) => {
        const greedyValues = selections(source.words)
          .filter((each) => each.length === words && bruteValue(each) - bruteValue(each, ties) === 1)
          .map((each) => bruteValue(each, ties));
        const request = { source, gap: 1, words, count, ties };
        const result = findCounterexamples(request);
        outcomes.add(result.outcome);
        const exists = greedyValues.some(
          (value) => greedyValues.filter((each) => each === value).length >= count,
        );
        if (exists) expectAlike(result, request);
        else expect(result).toMatchObject({ outcome: 'impossible', dictionaries: [] });
      }),
      { numRuns: 40 },
    );
    expect(outcomes).toEqual(new Set(['found', 'impossible']));
  });

  test.each([
    [english(4), 2, 4, 1, 'takes at least 5 words, so 4 cannot'],
    [dictionaryFrom('form from quiz'), 1, 4, 1, 'only 3 words to choose from'],
    [{ symbols: [...'abc'], length: 2 }, 1, 10, 1, 'only 9 words to choose from'],
    [dictionaryFrom('form from quiz fort'), 1, 3, 5, 'only 4 dictionaries of 3 words, not 5'],
    [dictionaryFrom('ails disk dump lips mine roof tact'), 2, 7, 1, 'None has a gap of exactly 2'],
    [dictionaryFrom('form from quiz fort'), 1, 3, 4, /Only \d dictionar/],
  ])('it says why none exists: %#', (source, gap, words, count, reason) => {
    const result = findCounterexamples({ source, gap, words, count });
    expect(result.outcome).toBe('impossible');
    expect(result.reason).toMatch(reason);
  });

  test('out of time it keeps the dictionaries that are ready', () => {
    const { now } = Date;
    const onProgress = ({ ready }) => ready && (Date.now = () => now() + 1e9);
    try {
      const result = findCounterexamples(
        { source: english(4), gap: 2, words: 20, count: 200 },
        { onProgress },
      );
      expect(result.outcome).toBe('gave up');
      expect(result.reason).toContain(`It had ${result.dictionaries.length} of the 200`);
    } finally {
      Date.now = now;
    }
  });

  test.each([{ words: 0 }, { words: 5.5 }, { words: 201 }, { count: 0 }, { count: 201 }])(
    '%o is refused',
    (wrong) => {
      expect(() => findCounterexamples({ source: english(4), gap: 1, count: 1, ...wrong })).toThrow(
        'from 1 to 200',
      );
    },
  );
});
