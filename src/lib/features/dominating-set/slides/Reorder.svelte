<!-- @component Words whose letters the class can swap, and then a proper encoding beside them. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { clashesOf, encodedDictionary } from '$lib/core/reductions/dominating-set/encoding';
  import { WordTable } from '$lib/features/reduction';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import { Names } from '$lib/features/words';
  import type { SlideGraph } from './slide-graph.svelte';

  const { shown, step, text }: FigureProps & { shown: SlideGraph } = $props();

  const { graph, dictionary: proper } = $derived(shown.reduction);
  const of = $derived(encodedDictionary(graph, shown.reordered));
  const clashes = $derived(clashesOf(shown.reordered));
</script>

<Slide --side-width="34rem" --text-size="1.65rem">
  {#snippet picture()}
    <div class="card">
      <div class="stack">
        <WordTable
          dictionary={of}
          {clashes}
          name={clashes.length > 0 ? counted(clashes.length, 'clash', 'clashes') : 'No clash'}
          onswap={(word, position) => shown.swapWithNext(word, position)}
        />
      </div>
      {#if step > 0}<div class="stack"><WordTable dictionary={proper} name="Proper" /></div>{/if}
    </div>
  {/snippet}
  {#if clashes.length > 0}
    {const [{ words, symbol, position }] = $derived(clashes)}
    <p>
      <Names {of} {words} />
      {words.length > 2 ? 'all' : 'both'} have <Names {of} symbols={[symbol]} /> at position {position + 1}. A
      hit there would not say which is the word.
    </p>
  {:else}
    <p>You have removed every clash.</p>
  {/if}
  {@render text()}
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
