<!-- @component A question for the class. Its answer is on the next step, and not on the page until then. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="card">
  <p class="caption row"><Hand /> Ask the class</p>
  <p>{@render children()}</p>
</div>

<style>
  .card {
    border: 3px dashed var(--ink);
    font-weight: 600;
  }
  .caption {
    margin-bottom: 0.3rem;
  }
</style>
