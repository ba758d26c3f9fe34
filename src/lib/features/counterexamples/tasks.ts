import { explainGap } from '$lib/core/counterexamples/explain';
import {
  findCounterexample,
  findCounterexamples,
  type ClassSetOutcome,
  type ClassSetRequest,
  type SearchProgress,
} from '$lib/core/counterexamples/search';
import { makeWorksheets } from '$lib/core/counterexamples/worksheet';
import type { Dictionary } from '$lib/core/words/dictionary';
import type { Ties } from '$lib/core/hangman/greedy';
import { defineTasks, type Report } from '$lib/kit/query/task';

export const counterexampleTasks = defineTasks('counterexamples', {
  /** A count of 1 searches as the command does without a count, so that a seed gives the same words in both. */
  findCounterexamples(request: ClassSetRequest, onProgress: Report<SearchProgress>): ClassSetOutcome {
    if (request.count > 1) return findCounterexamples(request, { onProgress });
    const result = findCounterexample(request, { onProgress });
    return { ...result, dictionaries: result.outcome === 'found' ? [result] : [] };
  },

  explainGap: ({ dictionary, ties }: { dictionary: Dictionary; ties: Ties }) => explainGap(dictionary, ties),

  makeWorksheets,
});
