<script lang="ts">
  import { nameOfOpponent } from '$lib/core/hangman/opponent';
  import { counted } from '$lib/core/prose';
  import type { HangmanMatch } from './match.svelte';
  import { Names } from '$lib/features/words';

  const { match }: { match: HangmanMatch } = $props();
  const advice = $derived(match.advice.soFar);
</script>

{#if match.showHint && !match.winner}
  {#if match.role === 'setter'}
    <p class="aside">Hint: give the answer that forces the most misses.</p>
  {:else if advice}
    <p class="aside">
      Hint{advice.exact ? '' : ', best so far'}: guess <Names
        of={match.game.dictionary}
        symbols={[advice.guess]}
      />. {#if advice.upper === 0}With it, {nameOfOpponent(match.opponent)} can force no more misses.{:else}It
        holds {nameOfOpponent(match.opponent)} to at most {counted(
          advice.upper,
          'more miss',
          'more misses',
        )}.{/if}
    </p>
  {/if}
{/if}
