/** The reductions beyond the paper. The pages, the worker, the library and the command `reduce` all follow this list. */
export { anyDominatingSet } from './dominating-set/any-graph.ts';
export { hittingSet } from './hitting-set/reduction.ts';
export { sat } from './sat/reduction.ts';
export { vertexCover } from './vertex-cover/reduction.ts';
export { twoLetterCover } from './vertex-cover/two-letters/reduction.ts';
