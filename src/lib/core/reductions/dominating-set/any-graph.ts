import { setReduction } from '../hitting-set/reduction.ts';
import { DOMINATING_SET } from './problem.ts';

/** Dominating Set on any graph, with fillers. It is not in the papers. */
export const anyDominatingSet = setReduction(DOMINATING_SET);
