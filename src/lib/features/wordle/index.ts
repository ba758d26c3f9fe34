export { ALL_DOUBLINGS } from './domination/domination.svelte';
export { wordleChapter } from './slides/chapters';
export { WordleSlides } from './slides/wordle-slides.svelte';
export { Wordle } from './wordle.svelte';
