import type { Bounds } from '$lib/core/bounds';
import type { Formula } from '$lib/core/reductions/sat/formula';
import { defineTasks, type Report } from '$lib/kit/query/task';
import { smallestHittingSet } from '$lib/core/reductions/hitting-set/set-family';
import { SAT } from '$lib/core/reductions/sat/problem';

export const satTasks = defineTasks(
  'sat',
  {
    solve: (formula: Formula, onProgress: Report<Bounds>) =>
      smallestHittingSet(SAT.setFamilyOf(formula), { onProgress }),
  },
  { solve: ({ variables, clauses }) => variables.length <= 20 && clauses.length <= 100 },
);
