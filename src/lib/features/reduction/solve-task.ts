import type { Graph } from '$lib/core/graph/graph';
import type { ListedReduction, SourceSolution } from '$lib/core/reductions/reduction';
import type { Task } from '$lib/kit/query/task';

/** The search for a smallest solution. The worker has one for each listed reduction. */
export const solveTask = <Instance>({
  id,
  input,
  solve,
}: ListedReduction<Instance>): Task<Instance, SourceSolution, SourceSolution> => ({
  name: `${id}/solve`,
  run: (instance, onSolution) => solve(instance, { onSolution }),
  isSmall: input === 'graph' ? (graph) => (graph as Graph).labels.length <= 40 : input.isSmall,
});
