<!-- @component A result, set apart from the text around it. `tag` is its number in the paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { tag, children }: { tag: string; children: Snippet } = $props();
</script>

<p>{@render children()} <span class="aside">({tag})</span></p>

<style>
  p {
    padding: 0.45em 0.6em;
    border-left: 0.3rem solid var(--ink);
    border-radius: 0.25rem;
    background: var(--shade);
  }
  span {
    white-space: nowrap;
  }
</style>
