<!-- @component A formula from a document. KaTeX is not told to trust it, so it can neither link nor fetch. -->
<script lang="ts">
  import katex from 'katex';
  import 'katex/dist/katex.min.css';
  import Mistake from './Mistake.svelte';

  const { tex, isDisplayed = false }: { tex: string; isDisplayed?: boolean } = $props();

  const set = $derived.by(() => {
    const element = document.createElement('span');
    try {
      // KaTeX would leave the sign ′ on the line, where it looks like a slash.
      katex.render(tex.replaceAll('′', "'"), element, {
        displayMode: isDisplayed,
        strict: false,
        maxSize: 10,
      });
      return element;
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
