export { Article } from './article.svelte';
