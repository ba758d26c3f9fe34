<script lang="ts">
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { undominated } from '$lib/core/graph/graph';
  import Legend, { DOMINATION_ROLES } from '$lib/kit/scene/Legend.svelte';
  import { Names } from '$lib/features/words';
  import Value from '$lib/kit/ui/Value.svelte';
  import type { SlideGraph } from './slide-graph.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';

  const { shown, step, text }: FigureProps & { shown: SlideGraph } = $props();

  const { reduction, attempt } = $derived(shown);
  const { drawing, graph, editor, dictionary: of } = $derived(reduction);
  const revealed = $derived(step > 0 ? reduction.gamma.result : undefined);
  const left = $derived(undominated(graph, attempt).length);
  // If the class found a smallest set, theirs is the one shown.
  const set = $derived(
    !revealed || (left === 0 && attempt.length === revealed.lower) ? attempt : revealed.set,
  );

  function toggle(v: number) {
    shown.attempt = attempt.includes(v) ? attempt.filter((u) => u !== v) : [...attempt, v];
  }
</script>

<Slide --side-width="31rem">
  {#snippet picture()}
    <GraphCanvas
      scene={dominationScene(drawing, set)}
      edition={editor.edition}
      onvertex={revealed ? undefined : toggle}
    >
      <Legend roles={DOMINATION_ROLES} />
    </GraphCanvas>
  {/snippet}
  {#if revealed}
    <p>
      Here <Value name="\gamma" of={revealed} />: <Names {of} symbols={set} /> will do, and no smaller set does.
    </p>
  {/if}
  {@render text()}
  {#if !revealed && attempt.length > 0}
    <p>You have picked {attempt.length}, which leaves {left || 'none'} undominated.</p>
  {/if}
</Slide>
