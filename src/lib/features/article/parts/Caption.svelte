<!-- @component A figure's number, and what it shows at this moment. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getPlace } from '../place';

  /** `letter` tells the pictures of one figure apart in print, as in 7a and 7b. */
  const { letter = '', children }: { letter?: string; children: Snippet } = $props();

  const place = getPlace();
</script>

<p>
  {#if !place().isAlone}<b>Figure {place().figure.number}{letter}.</b>{/if}
  {@render children()}
</p>

<style>
  p {
    margin-top: 0.5rem;
    color: var(--muted);
    font-size: 0.9em;
    line-height: 1.4;
  }
</style>
