export { default as DuelBoards } from './DuelBoards.svelte';
export { default as DuelNarration } from './DuelNarration.svelte';
export { Duel, type DuelRules } from './duel.svelte';
export { greedyFigures } from './slides/figures';
export { GreedySlides } from './slides/greedy-slides.svelte';
export { Theorem1 } from './theorem1.svelte';
export { default as Theorem1Picture } from './Theorem1Picture.svelte';
export { OPENING } from '$lib/core/hangman/opening-terms';
