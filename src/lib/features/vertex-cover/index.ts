export { default as vertexCoverPages } from './pages';
export { TwoLetterStages } from './two-letters/stages.svelte';
