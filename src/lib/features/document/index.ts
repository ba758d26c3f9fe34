export { default as Blocks } from './Blocks.svelte';
export { default as Inlines } from './Inlines.svelte';
export { definitions } from './definitions';
export { mistakesIn } from './mistakes';
