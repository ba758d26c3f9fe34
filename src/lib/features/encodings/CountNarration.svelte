<!-- @component Describes the encoding that is shown, or the result of the search for a broken one. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import type { Dictionary } from '$lib/core/words/dictionary';
  import { Term } from '$lib/features/glossary';
  import { Names } from '$lib/features/words';
  import ClashSentence from './ClashSentence.svelte';
  import type { Counting } from './counting.svelte';
  import { SECONDS_TO_SEARCH } from './tasks';

  const { counting, dictionary }: { counting: Counting; dictionary: Dictionary } = $props();

  const { bar, found } = $derived(counting);
  const outcome = $derived(counting.breaking.result?.outcome);
  const gamma = $derived(counting.gamma.result?.lower);
  const [vertex, ...neighbours] = $derived(dictionary.words[0]);
  const reordered = $derived({ ...dictionary, words: [[vertex, ...neighbours.toReversed()]] });
  const misses = (count: number) => counted(count, 'miss', 'misses');
</script>

{#snippet promise()}
  {#if gamma !== undefined}
    It takes γ = {counted(gamma, 'vertex', 'vertices')} to <Term of="dominate" /> this graph, so the proof needs
    W = γ&nbsp;−&nbsp;1 = {gamma - 1}.
  {/if}
{/snippet}

{#if found}
  <h2>This one breaks, with {counted(found.clashes, 'clash', 'clashes')}</h2>
  <p>
    {@render promise()} On these words the setter forces
    {found.misses === undefined ? `at least ${misses(found.gamma)}` : misses(found.misses)}.
  </p>
  <p><ClashSentence words={dictionary} /></p>
  <p>
    {found.isFewest
      ? 'No encoding with fewer clashes breaks.'
      : outcome
        ? `The search stopped after ${SECONDS_TO_SEARCH} seconds, so one with fewer clashes may break too.`
        : 'One with fewer clashes may break too.'}
  </p>
{:else if outcome === 'none'}
  <h2>No encoding of this graph breaks</h2>
  <p>{@render promise()} The search has ruled out any other value, for every order of the letters.</p>
  <p>
    Here the guesser can always avoid the clashes, or afford them. That is this graph’s luck, and the proof
    must work on every graph.
  </p>
{:else if outcome === 'unknown'}
  <h2>The search found none, but one may exist</h2>
  <p>
    It stopped after {SECONDS_TO_SEARCH} seconds, before it had ruled them all out. A smaller graph is quicker.
  </p>
{:else if bar}
  <h2>An encoding with W = {bar.misses}</h2>
  <p><ClashSentence words={dictionary} /></p>
  {#if gamma !== undefined}
    <p>
      {@render promise()}
      {bar.misses < gamma
        ? 'A perfect guesser manages that on these words.'
        : `These words break it: the setter forces ${misses(bar.misses)}.`}
    </p>
  {/if}
{:else}
  <h2>Does the order of the letters matter?</h2>
  <p>
    The word <Names of={dictionary} words={[0]} /> is the vertex <Names of={dictionary} symbols={[vertex]} /> and
    then its neighbours. It could as well be <Names of={reordered} words={[0]} />. To choose one of the six
    orders for every word is to choose an <Term of="encoding" />.
  </p>
  <p>This one is <Term of="proper" />. <ClashSentence words={dictionary} /></p>
  <p>{@render promise()} Can another order give the setter more?</p>
{/if}
