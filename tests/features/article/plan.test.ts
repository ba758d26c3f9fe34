import { max } from 'd3';
import { expect, test } from 'vitest';
import { newGame } from '$lib/core/hangman/game';
import { dictionaryOf } from '$lib/core/words/dictionary';
import { bestPlan, finalGames } from '$lib/features/article/plan';

test.each([
  ['fun', 0],
  ['fun run sun rat sat', 2],
  ['aa bb cc dd', 3],
  ['adef bdef cdef dabc eabc fabc', 2],
])('the plan for “%s” has one end for each word, and at worst %i misses', (text, value) => {
  const dictionary = dictionaryOf(text.split(' '));
  const ends = finalGames(bestPlan(newGame(dictionary)));
  expect(ends.flatMap(({ words }) => words).sort()).toEqual([...dictionary.words.keys()]);
  expect(ends).toHaveLength(dictionary.words.length);
  expect(max(ends, ({ misses }) => misses)).toBe(value);
});
