export { DominatingSetStages, editedStages, storeEditedStages } from './stages.svelte';
export { graphFigures, onGraph } from './slides/figures';
export { graphValues } from './slides/values';
export { GraphSlides, MAX_LECTURE_VERTICES } from './slides/graph-slides.svelte';
export { default as BreakEncoding } from './BreakEncoding.svelte';
export { default as GraphMirror } from './GraphMirror.svelte';
