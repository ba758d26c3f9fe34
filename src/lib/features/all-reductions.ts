import { LISTED_REDUCTIONS } from '$lib/core/reductions/listed';
import type { OtherProblem } from './reduction/problems';

// The other files of this name are not those of a listed reduction.
const loaders = import.meta.glob<Awaited<ReturnType<OtherProblem['load']>>>([
  './**/pages.ts',
  '!./{dominating-set,reduction,site}/pages.ts',
]);

/** The problems that the stage pages offer beside the paper's: those with a `pages.ts` in a folder named by their id. */
export const OTHER_PROBLEMS: readonly OtherProblem[] = LISTED_REDUCTIONS.flatMap(({ id, name }) =>
  Object.entries(loaders).flatMap(([path, load]) =>
    path.endsWith(`/${id}/pages.ts`) ? { id, name, load } : [],
  ),
);
