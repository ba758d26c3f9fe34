import { expect, test } from 'vitest';
import { catalogued } from '$lib/core/graph/catalogue';
import { rateReplies } from '$lib/core/hangman/advice';
import { isMiss } from '$lib/core/hangman/families';
import { newGame } from '$lib/core/hangman/game';
import { HangmanSolver } from '$lib/core/hangman/solver';
import { encodedDictionary, properEncoding } from '$lib/core/reductions/dominating-set/encoding';
import { firstAnswers, planOf } from '$lib/features/dominating-set/slides/endings';

const { graph } = catalogued('Petersen');
const WORDS = encodedDictionary(graph, properEncoding(graph));

test('a plan ends once at each word', () => {
  const plan = planOf(WORDS, [0, 2, 6]);
  expect(plan.flatMap(({ words }) => words).sort()).toEqual([...WORDS.words.keys()]);
});

test.each([1, 2, 3, 4])('a hit on the new letter is worth W = 2, and a miss d = %i', (d) => {
  const { guess, hit, miss } = firstAnswers(WORDS, d);
  const both = { symbols: hit.symbols, words: [...hit.words, ...miss.words] };
  const replies = rateReplies(new HangmanSolver(both), newGame(both), guess);
  const worth = replies.map((reply) => [isMiss(reply) ? 'miss' : 'hit', reply.value.lower]);
  expect(Object.fromEntries(worth)).toEqual({ hit: 2, miss: d });
});
