export { GraphAsLanguage } from './graph-as-language.svelte';
export { MembershipReduction } from './membership.svelte';
export { languageFigures } from './slides/figures';
