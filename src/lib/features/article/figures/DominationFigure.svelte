<!-- @component The choice of a graph, and a set of its vertices that the reader may change. -->
<script lang="ts">
  import { undominated } from '$lib/core/graph/graph';
  import { agreeing, letters, say } from '$lib/core/reductions/sentence';
  import { counted } from '$lib/core/prose';
  import { SET_LEGEND } from '$lib/core/reductions/dominating-set/arguments/example';
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { graphPage } from '../full-pages';
  import { getPlace } from '../place';
  import GraphChoice from '../parts/GraphChoice.svelte';
  import GraphFigure from '../parts/GraphFigure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const place = getPlace();

  const { drawing, graph, dictionary, solved } = $derived(article.stages);
  const set = $derived(article.set ?? solved?.smallest ?? []);

  const sentence = $derived.by(() => {
    if (set.length === 0) return say`The set is empty, so no vertex is dominated yet.`;
    const left = undominated(graph, set);
    const chosen = say`The ${agreeing(set, 'vertex', 'vertices')} ${letters(...set)}`;
    if (left.length > 0)
      return say`${chosen} ${agreeing(set, 'leaves', 'leave')} ${letters(...left)} undominated.`;
    const all = say`${chosen} ${agreeing(set, 'dominates', 'dominate')} all ${graph.labels.length} vertices.`;
    if (!solved) return all;
    const gamma = solved.smallest.length;
    return gamma === set.length
      ? say`${all} No smaller set does, so $γ = ${gamma}$.`
      : say`${all} It can be done with ${counted(gamma, 'vertex', 'vertices')}.`;
  });

  const toggle = (v: number) => (article.set = set.includes(v) ? set.filter((u) => u !== v) : [...set, v]);
</script>

{#if !place().isAlone}<GraphChoice {article} />{/if}

<GraphFigure
  picture={{
    sentence,
    dictionary,
    marks: { filled: 0 },
    scene: dominationScene(drawing, set),
    legend: SET_LEGEND,
  }}
  page={graphPage(article.stages)}
  onvertex={toggle}
>
  {#snippet controls()}
    Pick a vertex to add or remove a guard.
    <button onclick={() => (article.set = article.set ? undefined : [])}>
      {article.set ? 'Show a smallest set' : 'Clear the set'}
    </button>
  {/snippet}
</GraphFigure>
