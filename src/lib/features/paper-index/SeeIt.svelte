<!-- @component Opens the live example of the result that is called `name`. -->
<script lang="ts">
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import type { LiveExample } from './examples';

  const { name, example }: { name: string; example: LiveExample } = $props();
</script>

<button aria-label="See it: {name}" onclick={async () => autosave.open(...(await example()))}>
  See it →
</button>

<style>
  button {
    font-size: 1rem;
    white-space: nowrap;
  }
</style>
