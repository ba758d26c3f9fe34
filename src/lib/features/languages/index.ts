export { GraphAsLanguage } from './graph-as-language.svelte';
export { MembershipReduction } from './membership.svelte';
export { languagesChapter } from './slides/chapters';
export { LanguageSlides } from './slides/language-slides';
