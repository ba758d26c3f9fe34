export { default as RuleEditor } from './RuleEditor.svelte';
export { RuleText } from './rule-text.svelte';
