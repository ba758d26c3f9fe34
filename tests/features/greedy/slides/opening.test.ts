import { expect, test } from 'vitest';
import { englishDictionary } from '../../../../src/lib/core/words/english.ts';
import { HangmanSolver } from '../../../../src/lib/core/hangman/solver.ts';
import { OPENING } from '../../../../src/lib/core/hangman/opening-terms.ts';

test('no guesser survives the lecture’s opening game', () => {
  const greedy = new HangmanSolver(englishDictionary(OPENING.list, OPENING.length), { setter: 'greedy' });
  expect(greedy.value().lower).toBeGreaterThanOrEqual(OPENING.d);
});
