import { expect, test } from 'vitest';
import { MAX_M } from '$lib/core/counterexamples/adversarial-family';
import { CUBIC_CATALOGUE, QUARTIC_CATALOGUE } from '$lib/core/graph/catalogue';
import { newGame } from '$lib/core/hangman/game';
import { wordleDomination } from '$lib/core/reductions/wordle-domination/reduction';
import { allWords } from '$lib/core/words/dictionary';
import { DominatingSetStages } from '$lib/features/dominating-set/stages.svelte';
import { Theorem1 } from '$lib/features/greedy/theorem1.svelte';
import { hangmanTasks } from '$lib/features/hangman/tasks';
import { Rewriting } from '$lib/features/languages/graph-as-language.svelte';
import { languageTasks } from '$lib/features/languages/tasks';
import { wordleTasks } from '$lib/features/wordle/tasks';
import { runAtOnce } from '$lib/kit/query/task';

test.each(CUBIC_CATALOGUE)('the page answers everything about $name itself', ({ drawing }) => {
  const { gamma, value, dictionary } = new DominatingSetStages(drawing);
  expect(value.result.lower).toBe(gamma.result.lower - 1);
  for (const guess of dictionary.symbols.keys()) {
    expect(runAtOnce(hangmanTasks.rateReplies, { game: newGame(dictionary), guess })).toBeDefined();
    expect(runAtOnce(hangmanTasks.playToTheEnd, { dictionary, guesses: [guess] })).toBeDefined();
  }
  for (const notation of ['expression', 'grammar']) {
    expect(new Rewriting(notation, () => dictionary).value.result.lower).toBe(value.result.lower);
  }
});

test.each(QUARTIC_CATALOGUE)('the page solves Wordle on $name itself', ({ drawing }) => {
  const dictionary = wordleDomination.encode(drawing.graph);
  const position = { dictionary, feasibleOnly: false, words: allWords(dictionary), preferred: [], guess: 0 };
  for (const task of Object.values(wordleTasks)) expect(runAtOnce(task, position)).toBeDefined();
});

test.each([4, 26, MAX_M])('the page solves Theorem 1 at m = %i itself', (m) => {
  const theorem = Object.assign(new Theorem1(), { m });
  expect(theorem.values.result[m - 1].optimal.lower).toBe(m);
  expect(theorem.duel.games.status).toBe('done');
});

test('a short expression with many words is left to a worker', () => {
  const request = { notation: 'expression', text: '[a-m]*', length: 4 };
  expect(runAtOnce(languageTasks.projectLanguage, request)).toBeUndefined();
});
