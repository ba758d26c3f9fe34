import { expect, test } from 'vitest';
import { bestGuess, rateReplies } from '$lib/core/hangman/advice';
import { valuesByLength } from '$lib/core/hangman/by-length';
import { newGame } from '$lib/core/hangman/game';
import { HangmanSolver } from '$lib/core/hangman/solver';
import { englishDictionary } from '$lib/core/words/english';
import { pack } from '$lib/core/words/formats/packed';
import { sharedLengths, sharedReplies } from '$lib/features/hangman/sharing';
import { hangmanTasks } from '$lib/features/hangman/tasks';
import { Query } from '$lib/kit/query/query.svelte';
import { mounted } from '../../kit/effects.svelte';
import { fakeWorkers } from '../../kit/query/fake-worker';
import { until } from '../../kit/until';

const game = newGame(englishDictionary('common', 7));
const guess = game.dictionary.symbols.indexOf('e');
const runTask = (name, input, report) => hangmanTasks[name.split('/')[1]].run(input, report);

async function answer(size, task, input, sharing) {
  const workers = fakeWorkers(runTask, size);
  const { made: query } = mounted(() => new Query(task, () => input, sharing).connect());
  return { result: await until(() => query.result), workers: workers.length };
}

test.each([
  [1, 1],
  [3, 2],
  [8, 2],
])('a pool of %i rates the replies as one solver does', async (size, workers) => {
  const result = rateReplies(new HangmanSolver(game.dictionary), game, guess);
  expect(await answer(size, hangmanTasks.rateReplies, { game, guess }, sharedReplies)).toEqual({
    result,
    workers,
  });
});

test.each([
  [1, 1],
  [3, 2],
  [8, 3],
])('a pool of %i finds the same values and states by length', async (size, workers) => {
  const dictionaries = [9, 10, 11].map((length) => englishDictionary('common', length));
  const result = valuesByLength(dictionaries, 'alphabetical');
  const input = { dictionaries: dictionaries.map(pack), ties: 'alphabetical', chosen: 10 };
  expect(await answer(size, hangmanTasks.valuesByLength, input, sharedLengths)).toEqual({ result, workers });
});

test('values come in one by one, and never widen', () => {
  const reports = [];
  const dictionary = englishDictionary('common', 8);
  const result = hangmanTasks.rateReplies.run({ game: newGame(dictionary), guess }, (replies) =>
    reports.push(replies),
  );
  const unknown = reports.map((replies) => replies.filter(({ value }) => !value.exact).length);
  expect(new Set(unknown).size).toBeGreaterThan(2);
  expect(unknown).toEqual(unknown.toSorted((a, b) => b - a));
  for (const { positions, value } of reports.flat()) {
    const { lower } = result.find((reply) => `${reply.positions}` === `${positions}`).value;
    expect(value.lower <= lower && lower <= value.upper).toBe(true);
  }
});

test('the guess shown does not depend on what its worker did before', () => {
  const { dictionary } = game;
  for (const each of dictionary.symbols.keys()) {
    const [{ words }] = hangmanTasks.rateReplies.run({ game, guess: each }, () => {});
    const later = { ...game, words };
    if (each % 5 === 0)
      expect(hangmanTasks.bestGuess.run({ game: later }, () => {})).toEqual(
        bestGuess(new HangmanSolver(dictionary), later),
      );
  }
});
