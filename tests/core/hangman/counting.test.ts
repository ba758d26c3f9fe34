import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { missesOf, mostWords, spelledOut, turnsShown } from '../../../src/lib/core/hangman/counting.ts';
import { gameTrace } from '../../../src/lib/core/hangman/game.ts';
import { optimalValue } from '../../../src/lib/core/hangman/value.ts';
import { pick, seededRandom } from '../../../src/lib/core/random.ts';
import { dictionaryOf } from '../../../src/lib/core/words/dictionary.ts';

/** Tries every answer in turn: a miss, or any of the positions still hidden. */
function runs(hidden, misses) {
  if (hidden === 0) return 1;
  const hits = range(1, hidden + 1).filter((shown) => (shown & hidden) === shown);
  return hits.reduce(
    (all, shown) => all + runs(hidden ^ shown, misses),
    misses > 0 ? runs(hidden, misses - 1) : 0,
  );
}

const tuples = (length, most) =>
  length === 0
    ? [[]]
    : tuples(length - 1, most).flatMap((rest) => range(1, most + 1).map((turn) => [turn, ...rest]));

test('words of four letters have the reference counts', () => {
  expect([0, 1, 2].map((misses) => mostWords(4, misses))).toEqual([75, 308, 807]);
});

test.each([1, 2, 3, 4, 5])(
  'at length %i, the count is that of the runs of answers, and of their turns',
  (k) => {
    for (const misses of range(4)) {
      expect(mostWords(k, misses)).toBe(runs(2 ** k - 1, misses));
      expect(mostWords(k, misses)).toBe(
        tuples(k, misses + k).filter((shown) => missesOf(shown) <= misses).length,
      );
    }
  },
);

test('no dictionary has more words than its value allows, and some have just that many', () => {
  const random = seededRandom(1);
  const spare = range(300).map((i) => {
    const [length, letters] = [1 + (i % 3), [...'abcd'].slice(0, 2 + (i % 5))];
    const words = new Set(
      range(1 + (i % 11)).map(() =>
        range(length)
          .map(() => pick(letters, random))
          .join(''),
      ),
    );
    return mostWords(length, optimalValue(dictionaryOf([...words]))) - words.size;
  });
  expect(Math.min(...spare)).toBe(0);
});

test('the last word is spelled from the left, and a repeated letter appears in one turn', () => {
  const dictionary = dictionaryOf(['noon', 'tree']);
  const game = spelledOut(
    gameTrace(dictionary, [{ guess: dictionary.symbols.indexOf('n'), positions: [] }])[1],
  );
  expect(turnsShown(game)).toEqual([2, 3, 4, 4]);
  expect(missesOf(turnsShown(game))).toBe(game.misses);
});
