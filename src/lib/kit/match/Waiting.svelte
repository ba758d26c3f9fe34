<!-- @component Shows the bounds so far while the solver works on a slow move, with a button to stop waiting. -->
<script lang="ts">
  import Working from '../query/Working.svelte';
  import type { AnyMatch } from './match.svelte';

  const { match }: { match: AnyMatch } = $props();
  const move = $derived(match.openGuess === undefined ? 'guess' : 'answer');
  const query = $derived(move === 'guess' ? match.advice : match.replies);
</script>

{#if match.refusal}<p class="fault" role="alert">{match.refusal}</p>{/if}
<Working {query} what="the best {move}">
  {#if match.awaits && query.soFar}
    {#if match.worthSoFar}<span>It leads to {match.worthSoFar}.</span>{/if}
    <button class="primary" onclick={() => match.hurry()}>Take the best so far</button>
  {/if}
</Working>
{#if match.wasHurried}
  <p class="aside">The last move was the best found so far. It is not proved best.</p>
{/if}
