<!-- @component Text in which `$…$` is a formula. Never put a user's text in it. -->
<script lang="ts">
  import Maths from './Maths.svelte';

  const { text }: { text: string } = $props();

  // Punctuation goes with its formula, so that no line begins with a full stop or ends with an opening quote.
  const parts = $derived([...text.matchAll(/(“?)\$([^$]*)\$([.,:?]?)|(?:(?!“\$)[^$])+/g)]);
</script>

{#each parts as [plain, quote, tex, punctuation], i (i)}{#if tex}<span>
      {quote}<Maths {tex} />{punctuation}
    </span>{:else}{plain}{/if}{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
