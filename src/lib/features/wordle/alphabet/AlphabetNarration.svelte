<script lang="ts">
  import { counted, listed } from '$lib/core/prose';
  import type { SmallAlphabet } from './small-alphabet.svelte';
  import TurnHeading from '../TurnHeading.svelte';
  import WordleHint from '../WordleHint.svelte';
  import { Term } from '$lib/features/glossary';

  const { small }: { small: SmallAlphabet } = $props();

  const { match, stocks } = $derived(small);
  const sigma = $derived(small.alphabet.length);
  const unsettled = $derived(stocks.flatMap(({ green }, p) => (green === undefined ? `${p + 1}` : [])));
  const left = $derived(sigma - match.step);
</script>

{#if match.step === 0}
  <h2>With {counted(sigma, 'symbol')}, {counted(sigma, 'guess is', 'guesses are')} enough</h2>
  <p>
    Guess any <Term of="feasible" /> word. At each position it is either green, or uses up a symbol that no feasible
    word has there again. There are only σ = {sigma} symbols to use up. <small class="aside">Lemma 3</small>
  </p>
{:else}
  <TurnHeading game={match.game}>At most {counted(left, 'guess', 'guesses')} to go</TurnHeading>
  <p>
    {#if match.isWon}
      It never takes more guesses than there are symbols, here {sigma}. If that many are allowed, the guesser
      always wins. If fewer are, the game is short enough to try every way to play it. So with a fixed
      alphabet, Wordle takes polynomial time. <small class="aside">Theorem 3</small>
    {:else if unsettled.length === 0}
      Every position has been green, so the next guess wins.
    {:else}
      {unsettled.length > 1 ? 'Positions' : 'Position'}
      {listed(unsettled)}
      {unsettled.length > 1 ? 'have each' : 'has'} used up {match.step} of the {sigma} symbols.
      {left === 1 ? 'The last one must be right.' : 'The next feasible guess has to try another.'}
    {/if}
  </p>
{/if}
<WordleHint {match} />
