export { graphPages } from './graph-pages';
export { default as ProblemEditor } from './ProblemEditor.svelte';
export type { GraphProblemStages } from './stages.svelte';
