<!-- @component Reserves room for a graph under a card of bars. On a phone the bars would otherwise take all the height. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  @media (width < 60rem) {
    div {
      min-height: 22rem;
    }
  }
</style>
