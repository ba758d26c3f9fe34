export { default as Term } from './Term.svelte';
export { GLOSSARY, isTerm, type GlossaryTerm } from './glossary';
export { SLIPS } from './slips';
