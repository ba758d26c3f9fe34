<!-- @component Text in which `$…$` is a formula. Never put a user's text in it. -->
<script lang="ts">
  import Maths from './Maths.svelte';

  const { text }: { text: string } = $props();

  // Punctuation goes with the formula before it, so that no line begins with a full stop.
  const parts = $derived([...text.matchAll(/\$([^$]*)\$([.,:?]?)|[^$]+/g)]);
</script>

{#each parts as [plain, tex, punctuation], i (i)}{#if tex}<span>
      <Maths {tex} />{punctuation}
    </span>{:else}{plain}{/if}{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
