export { default as FormulaPicture } from './FormulaPicture.svelte';
export { SAT_FIGURES } from './slides/figures';
export { SatStages, savedGame } from './stages.svelte';
