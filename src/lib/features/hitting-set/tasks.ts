import type { Bounds } from '$lib/core/bounds';
import { smallestHittingSet, type SetFamily } from '$lib/core/reductions/hitting-set/set-family';
import { defineTasks, type Report } from '$lib/kit/query/task';

export const hittingSetTasks = defineTasks(
  'hitting-set',
  { solve: (family: SetFamily, onProgress: Report<Bounds>) => smallestHittingSet(family, { onProgress }) },
  { solve: ({ elements, sets }) => elements.length <= 40 && sets.length <= 100 },
);
