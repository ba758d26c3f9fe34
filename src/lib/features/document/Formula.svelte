<!-- @component A formula from a document, or why it cannot be set. -->
<script lang="ts">
  import Mistake from './Mistake.svelte';
  import { formulaOrMistake } from './mistakes';

  const { tex, isDisplayed = false }: { tex: string; isDisplayed?: boolean } = $props();

  const set = $derived(formulaOrMistake(tex, isDisplayed));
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
