<!-- @component A formula from a document, or why it cannot be set. -->
<script lang="ts">
  import katex from 'katex';
  import { setFormula } from '$lib/kit/ui/set-formula';
  import Mistake from './Mistake.svelte';

  const { tex, isDisplayed = false }: { tex: string; isDisplayed?: boolean } = $props();

  const set = $derived.by(() => {
    try {
      return setFormula(tex, isDisplayed);
    } catch (error) {
      const cause = error instanceof katex.ParseError ? error.rawMessage : 'it is nested too deeply';
      return `The formula “${tex}” cannot be set: ${cause}.`;
    }
  });
</script>

{#if typeof set === 'string'}<Mistake message={set} />{:else}<span
    {@attach (span) => span.replaceChildren(set)}
  ></span>{/if}

<style>
  span :global(.katex) {
    font-size: 1.08em;
    white-space: nowrap;
  }
  span :global(.katex-display) {
    margin: 0.3em 0;
  }
</style>
