import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fewestWords } from '../../../src/lib/core/counterexamples/gap.ts';
import { findCounterexample } from '../../../src/lib/core/counterexamples/search.ts';
import { shrink } from '../../../src/lib/core/counterexamples/shrink.ts';
import { englishDictionary } from '../../../src/lib/core/words/english.ts';
import { spell } from '../../../src/lib/core/words/dictionary.ts';
import { TIE_RULES } from '../../../src/lib/core/hangman/greedy.ts';
import { bruteValue } from '../hangman/brute-force.ts';
import { dictionaries, dictionaryFrom } from '../instances.ts';

const GAP_3 = 'ails disk dump lips mine roof tact';
const allTies = fc.constantFrom('any', ...TIE_RULES);

const bruteGap = (words, ties) => bruteValue(words) - bruteValue(words, ties);
const spelled = (dictionary, words = dictionary.words) => words.map((word) => spell(dictionary, word));
const selections = (words) =>
  words.reduce((all, word) => [...all, ...all.map((rest) => [...rest, word])], [[]]).slice(1);

function expectMinimal(result, gap, ties = 'any') {
  expect(result.outcome).toBe('found');
  const { words } = result.dictionary;
  expect([result.greedy, result.optimal]).toEqual([bruteValue(words, ties), bruteValue(words)]);
  expect(result.optimal - result.greedy).toBeGreaterThanOrEqual(gap);
  words.forEach((_, w) => expect(bruteGap(words.toSpliced(w, 1), ties)).toBeLessThan(gap));
}

describe('find', () => {
  test.each([4, 5].flatMap((length) => [1, 2, 3].map((gap) => [length, gap])))(
    'real words of %i letters with a gap of %i, none of them removable',
    (length, gap) => {
      const source = englishDictionary('full', length);
      const result = findCounterexample({ gap, source });
      expectMinimal(result, gap);
      expect(spelled(source)).toEqual(expect.arrayContaining(spelled(result.dictionary)));
    },
  );

  test.each(TIE_RULES)('under the rule %s', (ties) => {
    expectMinimal(findCounterexample({ gap: 2, ties, source: englishDictionary('common', 3) }), 2, ties);
  });

  test.each([
    ['abc', 3, 1],
    ['αβγδεζ', 4, 3],
    ['abcdefgh', 12, 2],
  ])('made-up words over %s of length %i', (letters, length, gap) => {
    const result = findCounterexample({ gap, source: { symbols: [...letters], length } });
    expectMinimal(result, gap);
    for (const word of spelled(result.dictionary)) expect(word).toMatch(RegExp(`^[${letters}]{${length}}$`));
  });

  test('the seed fixes the result, whatever the time limit', () => {
    const find = (seed, timeLimit) =>
      findCounterexample({ gap: 3, seed, source: englishDictionary('full', 4) }, { timeLimit });
    expect(find(7, 30)).toEqual(find(7, Infinity));
    expect(spelled(find(8, 30).dictionary)).not.toEqual(spelled(find(7, 30).dictionary));
  });

  test('it finds a gap exactly when some selection has it', () => {
    const outcomes = new Set();
    const sources = dictionaries({ symbols: 9, words: 7, lengths: [1, 4] });
    fc.assert(
      fc.property(sources, fc.integer({ min: 1, max: 2 }), allTies, (source, gap, ties) => {
        const result = findCounterexample({ gap, ties, source });
        outcomes.add(result.outcome);
        if (selections(source.words).some((words) => bruteGap(words, ties) >= gap)) {
          expectMinimal(result, gap, ties);
        } else expect(result.outcome).toBe('impossible');
      }),
    );
    expect(outcomes).toEqual(new Set(['found', 'impossible']));
  });

  test('no dictionary has a gap with fewer words than the bound', () => {
    fc.assert(
      fc.property(dictionaries({ symbols: 12, words: 7 }), allTies, ({ words }, ties) => {
        expect(words.length).toBeGreaterThanOrEqual(fewestWords(bruteGap(words, ties), ties));
      }),
    );
  });

  test.each([
    [{ symbols: [...'abcdef'], length: 1 }, 1, 'one letter'],
    [{ symbols: [...'abab'], length: 5 }, 1, 'two letters'],
    [{ symbols: [...'abc'], length: 5 }, 3, 'With 3 letters'],
    [dictionaryFrom('form from quiz'), 2, 'at least 5 words'],
    [dictionaryFrom('abc acb bac bca cab cba'), 1, 'Even on all 6 words'],
    [dictionaryFrom('bill fill hill mill'), 1, 'all were checked'],
  ])('it says why none exists: %#', (source, gap, reason) => {
    expect(findCounterexample({ gap, source })).toMatchObject({
      outcome: 'impossible',
      reason: expect.stringContaining(reason),
    });
  });

  test('out of time it gives up, and does not say that none exists', () => {
    const result = findCounterexample({ gap: 5, source: englishDictionary('full', 4) }, { timeLimit: 0 });
    expect(result).toMatchObject({ outcome: 'gave up', reason: expect.stringContaining('may still exist') });
  });

  test.each([0, 1.5, NaN])('a gap of %d is refused', (gap) => {
    expect(() => findCounterexample({ gap, source: dictionaryFrom(GAP_3) })).toThrow('whole number');
  });

  test('shrinking tries a word again after a later one has gone', () => {
    expect(shrink([0, 1, 2], (words) => ['0,2', '2'].includes(`${words}`))).toEqual([2]);
  });
});
