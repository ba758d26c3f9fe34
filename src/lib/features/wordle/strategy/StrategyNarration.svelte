<script lang="ts">
  import { counted } from '$lib/core/prose';
  import type { StrategyWalk } from './strategy.svelte';
  import { Names } from '$lib/features/words';
  import Value from '$lib/kit/ui/Value.svelte';
  import MarkedWord from '../MarkedWord.svelte';

  const { walk }: { walk: StrategyWalk } = $props();

  const of = $derived(walk.rules.dictionary);
  const value = $derived(walk.solution.soFar?.value);
  const node = $derived(walk.nodes.at(-1));
  const guesses = (count: number) => counted(count, 'guess', 'guesses');
</script>

{#if value && node}
  <h2>{guesses(value.upper)} always {value.upper > 1 ? 'win' : 'wins'}: <Value name="W" of={value} /></h2>
  {#if walk.step === 0}
    <p>
      {value.exact
        ? `The search has proved that fewer are not enough${walk.rules.feasibleOnly ? ', if every guess must still fit' : ''}.`
        : 'The search has not yet settled whether fewer are enough.'}
      Open with <Names {of} words={[node.guess]} />, and follow the answer to the next guess.
    </p>
    <p class="aside">
      Each box shows an answer and the word to guess next. Its last number is the most guesses still needed.
      Thick branches are the setter’s hardest answers, and Next takes one.
    </p>
  {:else}
    <p class="turns" style:--length={of.words[0].length}>
      {#each walk.path as marking, i (i)}<MarkedWord
          {of}
          turn={{ guess: walk.nodes[i].guess, marking }}
        />{/each}
    </p>
    <p>
      That leaves <Names {of} words={node.words} />.
      {#if node.words.length === 1}Guessing it wins, after {guesses(walk.step + 1)} in all.
      {:else}
        Guess <Names {of} words={[node.guess]} />{node.words.includes(node.guess)
          ? ''
          : ', which cannot be the secret but narrows them down'}.
      {/if}
    </p>
  {/if}
{:else}
  <h2>The fewest guesses that always win</h2>
  <p>No strategy for these {counted(of.words.length, 'word')} has been found yet.</p>
{/if}

<style>
  .turns {
    --tile: min(2.3rem, 19rem / var(--length));
    display: grid;
    gap: 0.2rem;
  }
</style>
