<!-- @component A slow move by the solver, and a way to stop waiting. -->
<script lang="ts">
  import type { WordleMatch } from '$lib/state/wordle/match.svelte';
  import Working from '../ui/Working.svelte';

  const { match }: { match: WordleMatch } = $props();

  const isAnswering = $derived(match.awaits === 'answer');
  const query = $derived(isAnswering ? match.reply : match.advice);
</script>

<Working {query} what="the best {isAnswering ? 'answer' : 'guess'}">
  {#if match.awaits && query.soFar}
    <button class="primary" onclick={() => match.hurry()}>Take the best so far</button>
  {/if}
</Working>
{#if match.wasHurried}<p class="aside">
    The last move was the best found so far. It is not proved best.
  </p>{/if}
