import { describe, expect, test } from 'vitest';
import { Clock } from '../../../../src/lib/core/clock.ts';
import { allWords } from '../../../../src/lib/core/words/dictionary.ts';
import { MissOrder } from '../../../../src/lib/core/hangman/search/miss-order.ts';
import { WordIndex } from '../../../../src/lib/core/hangman/search/word-index.ts';
import { PositionSubsets } from '../../../../src/lib/core/hangman/search/word-sets.ts';
import { families, replies } from '../brute-force.ts';
import { narrow, subsets, signature, symbolsIn, without, holds } from './checks.ts';

describe.each(['alphabetical', 'any'])('the misses that greedy grants under %s', (ties) => {
  const kept = (words, symbol) => replies(families(words, symbol), ties);

  test('an order is found exactly when there is one', () => {
    const isGranted = (words, symbol) =>
      families(words, symbol).size > 1 && kept(words, symbol).every((mask) => !mask.includes('1'));
    const openings = (words, set) =>
      set.filter((first) => {
        const rest = set.filter((symbol) => symbol !== first);
        return (
          isGranted(words, first) && (rest.length === 0 || openings(without(words, [first]), rest).length > 0)
        );
      });
    holds(
      narrow,
      (dictionary) => {
        const order = new MissOrder(
          new PositionSubsets(new WordIndex(dictionary), allWords(dictionary)),
          ties !== 'any',
          new Clock(),
        );
        let applied = 0;
        for (const set of subsets(symbolsIn(dictionary.words)).filter(
          ({ length }) => length > 0 && length <= 4,
        )) {
          const expected = openings(dictionary.words, set);
          expect(expected.length > 0 ? expected : [undefined]).toContain(order.opening(signature(set), 0, 0));
          if (expected.length > 0 && expected.length < set.length) applied++;
        }
        return applied;
      },
      50,
    );
  });
});
