<script lang="ts">
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { WordTable } from '$lib/features/reduction';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import type { DominatingSetStages } from '../stages.svelte';

  interface Props extends FigureProps {
    reduction: DominatingSetStages;
    showsSet: boolean;
    showsWords: boolean;
  }
  const { reduction, showsSet, showsWords, text }: Props = $props();

  const set = $derived((showsSet && reduction.gamma.result?.set) || []);
</script>

{#snippet table()}<WordTable dictionary={reduction.dictionary} clashes={reduction.clashes} />{/snippet}

<Slide
  words={showsWords ? table : undefined}
  --side-width={showsWords ? '29rem' : '34rem'}
  --text-size="1.65rem"
>
  {#snippet picture()}
    <GraphCanvas scene={dominationScene(reduction.drawing, set)} edition={reduction.editor.edition} />
  {/snippet}
  {@render text()}
</Slide>
