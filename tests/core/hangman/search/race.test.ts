import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Clock } from '../../../../src/lib/core/clock.ts';
import { allWords } from '../../../../src/lib/core/words/dictionary.ts';
import { Race } from '../../../../src/lib/core/hangman/search/race.ts';
import { WordIndex } from '../../../../src/lib/core/hangman/search/word-index.ts';
import { PositionSubsets } from '../../../../src/lib/core/hangman/search/word-sets.ts';
import { families, replies } from '../brute-force.ts';
import { ALL_TIES, narrow, subsets, signature, symbolsIn, without, holds } from './checks.ts';

describe.each(ALL_TIES)('a race under %s', (ties) => {
  test('lists, once each, just the sets of misses after which greedy keeps a hit', () => {
    holds(
      fc.tuple(narrow, fc.nat(), fc.nat(4)),
      ([dictionary, place, budget]) => {
        const { words } = dictionary;
        const symbols = symbolsIn(words);
        const guess = symbols[place % symbols.length];
        if (families(words, guess).size === 1) return 0;
        const sets = new PositionSubsets(new WordIndex(dictionary), allWords(dictionary));
        const listed = [];
        new Race(sets, guess, { dictionary, ties }, new Clock()).run(
          signature(symbols),
          budget,
          (missed, hit, left) => {
            listed.push({
              missed,
              hit: sets
                .list(hit)
                .map((w) => words[w])
                .join(' '),
              left,
            });
            return 'extend';
          },
        );
        expect(new Set(listed.map(({ missed, hit }) => `${missed} ${hit}`)).size).toBe(listed.length);
        let confirmed = 0;
        for (const set of subsets(symbols.filter((symbol) => symbol !== guess)).filter(
          ({ length }) => length <= budget,
        )) {
          const left = without(words, set);
          if (left.length === 0) continue;
          const split = families(left, guess);
          for (const mask of replies(split, ties).filter((mask) => mask.includes('1'))) {
            const found = listed.filter(({ hit }) => hit === split.get(mask).join(' '));
            // A set may be listed without symbols that remove no further word.
            const standsIn = ({ missed }) =>
              (missed & ~signature(set)) === 0 &&
              without(
                words,
                set.filter((symbol) => missed & (1 << symbol)),
              ).length === left.length;
            expect(found.some(standsIn)).toBe(true);
            confirmed += found.filter(
              (each) => each.missed === signature(set) && each.left === budget - set.length,
            ).length;
          }
        }
        expect(confirmed).toBe(listed.length);
        return listed.some(({ missed }) => missed !== 0);
      },
      200,
    );
  });
});
