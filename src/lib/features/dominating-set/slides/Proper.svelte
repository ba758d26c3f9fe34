<script lang="ts">
  import { nameOfOrder } from '$lib/core/label-order';
  import { clashesOf, encodedDictionary, sortedEncoding } from '$lib/core/reductions/dominating-set/encoding';
  import { Names } from '$lib/features/words';
  import { WordTable } from '$lib/features/reduction';
  import Ask from '$lib/kit/slides/Ask.svelte';
  import type { SlideProps } from '$lib/kit/slides/entry';
  import type { DominatingSetStages } from '../stages.svelte';
  import Result from '$lib/kit/slides/Result.svelte';
  import Slide from '$lib/kit/slides/Slide.svelte';

  const { reduction, step }: SlideProps & { reduction: DominatingSetStages } = $props();

  const sorted = $derived(sortedEncoding(reduction.graph));
  const of = $derived(encodedDictionary(reduction.graph, sorted));
  const clashes = $derived(clashesOf(sorted));
  const [{ words, symbol, position }] = $derived(clashes);
</script>

<Slide --side-width="34rem" --text-size="1.65rem">
  {#snippet picture()}
    <div class="card">
      <div class="stack"><WordTable dictionary={of} {clashes} name="First try" /></div>
      {#if step > 0}<div class="stack">
          <WordTable dictionary={reduction.dictionary} name="Proper" />
        </div>{/if}
    </div>
  {/snippet}
  <p>
    With neighbours in {nameOfOrder(of.symbols)}, <Names {of} {words} />
    {words.length > 2 ? 'all' : 'both'} have <Names {of} symbols={[symbol]} /> at position {position + 1}. A
    hit there would not say which is the word.
  </p>
  {#if step === 0}
    <Ask>We may reorder each word’s neighbours. Can we remove every such clash?</Ask>
  {:else}
    <Result tag="Definition 8">
      An encoding is <b>proper</b> if no two words have the same letter in the same position.
    </Result>
    <p>
      Then one hit tells the guesser the word. Next we show that every 3-regular graph has such an encoding.
    </p>
  {/if}
</Slide>

<style>
  .card {
    --table-height: 29rem;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    justify-items: center;
    gap: 0.5rem;
    min-height: 0;
  }
  .stack {
    max-width: 100%;
    min-height: 0;
  }
</style>
