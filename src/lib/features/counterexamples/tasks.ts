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
import { isRule, type Heuristic, type RuleSource } from '$lib/core/hangman/opponent';
import { withOpponent } from '$lib/core/rules/setters/with-opponent';
import { withSetterRule } from '$lib/core/rules/sandbox';
import { defineTasks, type Report } from '$lib/kit/query/task';

export interface SearchOrder extends Omit<ClassSetRequest, 'setter'> {
  readonly setter: Heuristic<RuleSource>;
}

/** A count of 1 searches as the command does without a count, so that a seed gives the same words in both. */
function search(request: ClassSetRequest, onProgress: Report<SearchProgress>): ClassSetOutcome {
  if (request.count > 1) return findCounterexamples(request, { onProgress });
  const result = findCounterexample(request, { onProgress });
  return { ...result, dictionaries: result.outcome === 'found' ? [result] : [] };
}

export const counterexampleTasks = defineTasks('counterexamples', {
  findCounterexamples: ({ setter, ...request }: SearchOrder, onProgress: Report<SearchProgress>) =>
    isRule(setter)
      ? withSetterRule(setter.source, ({ keep }) => search({ ...request, setter: keep }, onProgress))
      : search({ ...request, ties: setter }, onProgress),

  explainGap: ({ dictionary, setter }: { dictionary: Dictionary; setter: Heuristic<RuleSource> }) =>
    withOpponent(setter, (opponent) => explainGap(dictionary, opponent)),

  makeWorksheets,
});
