<script lang="ts">
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { undominated } from '$lib/core/graph/graph';
  import Legend, { DOMINATION_ROLES } from '$lib/kit/scene/Legend.svelte';
  import type { DominatingSetStages } from '../stages.svelte';
  import type { Moves } from '$lib/kit/timeline/moves.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import { Names } from '$lib/features/words';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';

  const { reduction, picks, text }: FigureProps & { reduction: DominatingSetStages; picks: Moves } = $props();

  const { drawing, graph, editor, dictionary: of } = $derived(reduction);
  const set = $derived(picks.shown);
  const left = $derived(undominated(graph, set));
</script>

<Slide --side-width="31rem">
  {#snippet picture()}
    <GraphCanvas
      scene={dominationScene(drawing, set)}
      edition={editor.edition}
      onvertex={(v) => picks.toggle(v)}
    >
      <Legend roles={DOMINATION_ROLES} />
    </GraphCanvas>
  {/snippet}
  {@render text()}
  {#if set.length > 0 && left.length > 0}
    <p>
      Here <Names {of} symbols={set} />
      {set.length > 1 ? 'leave' : 'leaves'}
      <Names {of} symbols={left} /> undominated.
    </p>
  {:else if set.length > 0}
    <p>
      Here <Names {of} symbols={set} most={6} />
      {set.length > 1 ? 'dominate' : 'dominates'} every vertex.
    </p>
  {/if}
</Slide>
