<!-- @component The vertices, then their words, and at the last step a miss on the first vertex. -->
<script lang="ts">
  import { undominated } from '$lib/core/graph/graph';
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { WordTable } from '$lib/features/reduction';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import type { DominatingSetStages } from '../stages.svelte';

  const { reduction, step, last, text }: FigureProps & { reduction: DominatingSetStages } = $props();

  const { drawing, graph, editor, dictionary } = $derived(reduction);
  const missed = $derived(step === last ? [0] : []);
</script>

<Slide --side-width="31rem" --text-size="1.6rem">
  {#snippet picture()}
    <GraphCanvas scene={dominationScene(drawing, missed)} edition={editor.edition} />
  {/snippet}
  {#snippet words()}
    <WordTable {dictionary} filled={step > 0 ? Infinity : 1} left={undominated(graph, missed)} />
  {/snippet}
  {@render text()}
</Slide>
