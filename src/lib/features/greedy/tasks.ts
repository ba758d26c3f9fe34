import { range } from 'd3-array';
import type { Bounds } from '$lib/core/bounds';
import { adversarialFamily } from '$lib/core/counterexamples/adversarial-family';
import { solve } from '$lib/core/hangman/solver';
import { defineTasks } from '$lib/kit/query/task';

interface FamilyValues {
  readonly at: number;
  readonly greedy: Bounds;
  readonly optimal: Bounds;
}

/** The values are cached by m, so that a longer plot solves only its new points. */
const solved: FamilyValues[] = [];

function valuesAt(m: number): FamilyValues {
  const dictionary = adversarialFamily(m);
  return { at: m, greedy: solve(dictionary, { setter: 'greedy', ties: 'any' }), optimal: solve(dictionary) };
}

export const greedyTasks = defineTasks(
  'greedy',
  { familyValues: (lastM: number) => range(1, lastM + 1).map((m) => (solved[m] ??= valuesAt(m))) },
  { familyValues: () => true },
);
