/** The long calls into the core. Each takes one plain input and may report progress. */
import type { Bounds } from '../core/bounds';
import { adversarialFamily } from '../core/counterexamples/adversarial-family';
import { dominate } from '../core/graph/domination';
import type { Graph } from '../core/graph/graph';
import { solve } from '../core/hangman/solver';
import { countProperEncodings, encodingCensus, type Census } from '../core/reductions/census';
import { readGraph, readList } from './reading';

import { hangmanTasks } from './hangman-tasks';
import type { Report } from './refine';

export interface FamilyValues {
  readonly at: number;
  readonly greedy: Bounds;
  readonly optimal: Bounds;
}

export const tasks = {
  readGraph,
  readList,

  dominate: (graph: Graph, onProgress: Report<Bounds>) => dominate(graph, { onProgress }),

  ...hangmanTasks,

  countProperEncodings: (graph: Graph) => countProperEncodings(graph, 3),

  encodingCensus: (graph: Graph, onProgress: Report<Census>) =>
    encodingCensus(graph, { timeLimit: 10, onProgress }),

  familyValues: (ms: readonly number[], report: Report<FamilyValues[]>) => {
    const values: FamilyValues[] = [];
    for (const m of ms) {
      const dictionary = adversarialFamily(m);
      const greedy = solve(dictionary, { setter: 'greedy', ties: 'any' });
      values.push({ at: m, greedy, optimal: solve(dictionary) });
      report([...values]);
    }
    return values;
  },
};

export type TaskName = keyof typeof tasks;
export type Input<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type Output<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;
export type Progress<Name extends TaskName> =
  Parameters<(typeof tasks)[Name]>[1] extends Report<infer P> ? P : never;
