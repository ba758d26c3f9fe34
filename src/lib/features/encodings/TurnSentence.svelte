<!-- @component What the latest guess did in one of the two games. -->
<script lang="ts">
  import { isMiss } from '$lib/core/hangman/families';
  import { Names } from '$lib/features/words';
  import ClashSentence from './ClashSentence.svelte';
  import type { Side } from './two-games.svelte';

  const { side, step }: { side: Side; step: number } = $props();

  const { game, trace } = $derived(side);
  const of = $derived(game.dictionary);
  const turn = $derived(game.turns[step - 1]);
  const left = $derived(game.words);
  const struck = $derived(trace[step - 1].words.filter((w) => !left.includes(w)));
  const isMirrored = $derived(game.turns.every(isMiss));
</script>

{#snippet guess()}<Names {of} symbols={[turn.guess]} />{/snippet}

{#if step === 0}
  <ClashSentence words={of} />
{:else if !turn}
  This game is decided: the word is <Names {of} words={left} />.
{:else if !isMiss(turn) && left.length === 1}
  A hit at position {turn.positions[0] + 1}. Of the words that were left, only <Names {of} words={left} /> has
  {@render guess()} there, so the word is known.
{:else if !isMiss(turn)}
  A hit at position {turn.positions[0] + 1}, but <Names {of} words={left} />
  {left.length > 2 ? 'all' : 'both'} have {@render guess()} there. The word is not known, so the setter can go on
  cheating.
{:else if struck.length === 0}
  A miss, and a wasted one: no word that is left has {@render guess()}.
{:else if isMirrored}
  A miss. It strikes out <Names {of} words={struck} />, as {@render guess()} dominates
  {struck.length > 1 ? 'their vertices' : 'its vertex'}.
{:else}
  A miss: the setter drops <Names {of} words={struck} /> and keeps <Names {of} words={left} />. It can do so
  only because the earlier hit did not name the word.
{/if}
