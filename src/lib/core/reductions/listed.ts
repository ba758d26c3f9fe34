import * as all from './all.ts';
import type { ListedReduction } from './reduction.ts';

/** The list of `all.ts`, in the order of the problems' names. */
export const LISTED_REDUCTIONS = Object.values<ListedReduction<unknown>>(all).sort((a, b) =>
  a.name.localeCompare(b.name, 'en'),
);
