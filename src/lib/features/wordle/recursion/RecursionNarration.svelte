<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { feasibleAfter } from '$lib/core/wordle/game';
  import type { Recursion } from './recursion.svelte';
  import { Names } from '$lib/features/words';

  const { recursion }: { recursion: Recursion } = $props();

  const of = $derived(recursion.run.dictionary);
  const { current } = $derived(recursion);
  const { feasibleOnly } = $derived(recursion.instance);
  const candidate = $derived(feasibleOnly ? 'word that still fits' : 'word');
</script>

{#if of && current}
  {const { line, stack } = $derived(current)}
  {const { words, budget, guess = 0, secret = 0, marking = '', wins } = $derived(stack[stack.length - 1])}
  {const guesses = $derived(counted(budget, 'guess', 'guesses'))}
  {#snippet word(w: number)}<Names {of} words={[w]} />{/snippet}

  {#if stack.length === 1 && wins !== undefined}
    <h2>
      {#if wins}Yes: the guesser can be sure to win in {guesses}
      {:else if feasibleOnly}No: words that still fit are not sure to win in {guesses}
      {:else}No: the guesser cannot be sure to win in {guesses}{/if}
    </h2>
    <p>
      {#if line === 'won'}Open with {@render word(guess)}.{/if}
      It took {counted(recursion.last, 'step')}. With n words, each further guess multiplies the work by up to
      n². So for a fixed number of guesses ℓ, the time is polynomial. <small class="aside">Lemma 2</small>
    </p>
  {:else if line === 'call'}
    <h2>Can the guesser be sure to win in {guesses}?</h2>
    <p>The algorithm tries every {candidate} against every secret, and calls itself on what is left.</p>
  {:else if line === 'spent'}
    <h2>Out of guesses</h2>
    <p>No guess is left for <Names {of} {words} />, so this call loses.</p>
    {#if stack.at(-2)?.guess === words[0]}
      <p class="aside">The last guess was right, but only by luck: another secret would have beaten it.</p>
    {/if}
  {:else if line === 'single'}
    <h2>One word left</h2>
    <p>Guessing <Names {of} {words} /> wins, so this call wins.</p>
  {:else if line === 'guess'}
    <h2>Try {@render word(guess)}</h2>
    <p>With {guesses} left, it must win against each of {counted(words.length, 'secret')}.</p>
  {:else if line === 'secret'}
    <h2>Suppose the secret is {@render word(secret)}</h2>
    <p>
      The marks on {@render word(guess)} then leave
      <Names {of} words={feasibleAfter(of, words, { guess, marking })} />, with {counted(
        budget - 1,
        'guess',
        'guesses',
      )} to go.
    </p>
  {:else if line === 'refuted'}
    <h2>Drop {@render word(guess)}</h2>
    <p>It loses when the secret is {@render word(secret)}, and one such secret is enough.</p>
  {:else if line === 'won'}
    <h2>{@render word(guess)} wins against every secret</h2>
    <p>So this call wins.</p>
  {:else}
    <h2>Every guess was dropped</h2>
    <p>
      No {candidate} is sure to find the secret among <Names {of} {words} /> in {guesses}, so this call loses.
    </p>
  {/if}
{:else}
  <h2>Nothing to step through</h2>
  <p>Change the words or ℓ, or open an example.</p>
{/if}
