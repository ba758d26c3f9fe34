<!-- @component A slow move by the solver: its bounds so far, and a way to stop waiting. -->
<script lang="ts">
  import { describeRange } from '$lib/core/bounds';
  import { bestValue } from '$lib/core/hangman/advice';
  import type { Match } from '$lib/state/match.svelte';
  import Working from '../ui/Working.svelte';

  const { match }: { match: Match } = $props();

  const isAnswering = $derived(match.openGuess !== undefined);
  const soFar = $derived(
    isAnswering ? match.replies.soFar && bestValue(match.replies.soFar) : match.advice.soFar,
  );
</script>

<Working
  query={isAnswering ? match.replies : match.advice}
  what="the best {isAnswering ? 'answer' : 'guess'}"
>
  {#if match.awaits && soFar}
    <span>It is worth {describeRange(soFar)} misses.</span>
    <button class="primary" onclick={() => match.hurry()}>Take the best so far</button>
  {/if}
</Working>
{#if match.wasHurried}<p class="aside">
    The last move was the best found so far. It is not proved best.
  </p>{/if}
