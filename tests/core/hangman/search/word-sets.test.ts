import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allWords } from '../../../../src/lib/core/words/dictionary.ts';
import { WordIndex } from '../../../../src/lib/core/hangman/search/word-index.ts';
import { PositionSubsets } from '../../../../src/lib/core/hangman/search/word-sets.ts';
import { dictionaries } from '../../instances.ts';
import { families } from '../brute-force.ts';
import { holds, signature, without } from './checks.ts';

test('sets of bits agree with lists of words, over several blocks', () => {
  const symbol = fc.nat(5);
  holds(
    fc.tuple(dictionaries({ words: 100, lengths: [3, 5] }), fc.uniqueArray(symbol, { maxLength: 3 }), symbol),
    ([dictionary, missed, guess]) => {
      const { words } = dictionary;
      const sets = new PositionSubsets(new WordIndex(dictionary), allWords(dictionary));
      const listed = (set) => {
        expect(sets.list(set)).toHaveLength(set.size);
        return sets.list(set).map((w) => words[w]);
      };
      const left = sets.without(sets.all, signature(missed));
      expect(listed(left)).toEqual(without(words, missed));
      const holders = listed(left).filter((word) => word.includes(guess));
      expect(sets.holders(left, guess)).toBe(holders.length);
      expect(sets.hits(left, guess).map(listed)).toEqual([...families(holders, guess).values()]);
      expect(listed(sets.withOneAtMost(signature(missed)))).toEqual(
        words.filter((word) => missed.filter((each) => word.includes(each)).length <= 1),
      );
      return words.length > 30;
    },
  );
});
