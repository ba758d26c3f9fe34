<!-- @component The heading of the last turn, which is `children` unless the game is won. It also gives the marks to a screen reader. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '$lib/core/prose';
  import { isWon, type WordleGame } from '$lib/core/wordle/game';
  import { describeMarks } from './marks';

  const { game, children }: { game: WordleGame; children: Snippet } = $props();

  const { symbols, words } = $derived(game.dictionary);
  const { guess, marking } = $derived(game.turns[game.turns.length - 1]);
</script>

<h2>
  {#if isWon(game)}The guesser wins in {counted(
      game.turns.length,
      'guess',
      'guesses',
    )}{:else}{@render children()}{/if}
</h2>
<span class="offscreen">{describeMarks(symbols, words[guess], marking)}.</span>
