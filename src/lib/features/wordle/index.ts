export { ALL_DOUBLINGS } from './domination/domination.svelte';
export { wordleFigures } from './slides/figures';
export { WordleSlides } from './slides/wordle-slides.svelte';
export { Wordle } from './wordle.svelte';
