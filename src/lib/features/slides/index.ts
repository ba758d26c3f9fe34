export { default as Ask } from './Ask.svelte';
export { default as Slide } from './Slide.svelte';
export * from './catalogue';
export { fitting } from './fit';
