import { expect, onTestFinished, test, vi } from 'vitest';
import { fixedParameterBound, valuesByLength } from '../../../src/lib/core/hangman/by-length';
import { spell, withWholeAlphabet } from '../../../src/lib/core/words/dictionary';
import { englishDictionary } from '../../../src/lib/core/words/english';
import { dictionaryFrom } from '../instances';

test('values by length end exact, shortest first', () => {
  const lists = ['fun pun run sun', 'form from quiz'].map(dictionaryFrom);
  expect(valuesByLength(lists, 'alphabetical')).toMatchObject([
    { at: 3, optimal: { lower: 3, exact: true }, greedy: { lower: 3, exact: true } },
    { at: 4, optimal: { lower: 1, exact: true }, greedy: { lower: 0, exact: true } },
  ]);
});

test('the whole alphabet changes neither the words nor Section 6’s bound', () => {
  const dictionary = withWholeAlphabet(dictionaryFrom('fun pun run sun'));
  expect(dictionary.symbols).toHaveLength(26);
  expect(spell(dictionary, dictionary.words[1])).toBe('pun');
  expect(fixedParameterBound(dictionary)).toEqual({ sigma: 6, n: 4, k: 3, cells: 12288n });
});

test('the chosen length ends exact though every time limit runs out, and bounds never widen', () => {
  let now = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 60_000));
  onTestFinished(() => clock.mockRestore());
  const lists = [7, 8].map((length) => englishDictionary('common', length));
  const widths = [];
  const [seven, eight] = valuesByLength(lists, 'alphabetical', {
    chosen: 8,
    onProgress: (values) => widths.push(values.at(-1).optimal.upper - values.at(-1).optimal.lower),
  });
  expect([seven.optimal.exact, eight.optimal.exact, eight.greedy.exact]).toEqual([false, true, true]);
  expect(widths).toEqual(widths.toSorted((a, b) => b - a));
});
