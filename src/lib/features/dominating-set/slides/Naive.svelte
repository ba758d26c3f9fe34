<script lang="ts">
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { encodedDictionary, sortedEncoding } from '$lib/core/reductions/dominating-set/encoding';
  import { closedNeighbourhood, undominated } from '$lib/core/graph/graph';
  import { Names } from '$lib/features/words';
  import { WordTable } from '$lib/features/reduction';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import Ask from '$lib/kit/slides/Ask.svelte';
  import type { SlideProps } from '$lib/kit/slides/entry';
  import type { DominatingSetStages } from '../stages.svelte';
  import Slide from '$lib/kit/slides/Slide.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';

  const { reduction, step }: SlideProps & { reduction: DominatingSetStages } = $props();

  const { drawing, graph, editor } = $derived(reduction);
  const of = $derived(encodedDictionary(graph, sortedEncoding(graph)));
  const missed = $derived(step > 2 ? [0] : []);
</script>

{#snippet first()}<Names {of} symbols={[0]} />{/snippet}

<Slide --side-width="31rem" --text-size="1.6rem">
  {#snippet picture()}<GraphCanvas
      scene={dominationScene(drawing, missed)}
      edition={editor.edition}
    />{/snippet}
  {#snippet words()}<WordTable
      dictionary={of}
      filled={step > 0 ? Infinity : 1}
      left={undominated(graph, missed)}
    />{/snippet}
  <p>Each vertex is a letter, and starts a word of its own.</p>
  {#if step > 0}
    <p>
      Its three neighbours follow, in any order: {@render first()} gets <Names {of} words={[0]} />. Such a
      dictionary is an <b>encoding</b> of the graph.
    </p>
  {/if}
  {#if step === 2}
    <Ask>Which words would a miss on {@render first()} strike out?</Ask>
  {:else if step > 2}
    <p>
      A miss on {@render first()} strikes out the words of <Names
        {of}
        symbols={closedNeighbourhood(graph, 0)}
      />: just what {@render first()} dominates.
    </p>
    <p>
      So the setter can say “miss” until the guesses dominate the graph, and that last guess must hit. We hope
      that <Maths tex="W = \gamma - 1" />.
    </p>
  {/if}
</Slide>
