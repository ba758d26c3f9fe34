<!-- @component How many vertices d of them can dominate. -->
<script lang="ts">
  import { agreeing, letters, say } from '$lib/core/reductions/sentence';
  import { undominated } from '$lib/core/graph/graph';
  import { SET_LEGEND } from '$lib/core/reductions/dominating-set/arguments/example';
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { greedyGuesses, playUntilHit } from '$lib/core/reductions/guesses';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import { mirrorPage } from '../full-pages';
  import GraphFigure from '../parts/GraphFigure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const { drawing, graph, dictionary } = $derived(article.stages);
  const n = $derived(graph.labels.length);
  const d = $derived(Math.min(article.smallD, n / 2));
  const set = $derived(greedyGuesses(dictionary, d));

  const sentence = $derived.by(() => {
    const reach = say`Here ${letters(...set)} ${agreeing(set, 'dominates', 'dominate')} ${n - undominated(graph, set).length} of the ${n} vertices.`;
    return 4 * d < n
      ? say`${reach} With $d = ${d}$ no set can reach more than ${4 * d}, so the setter wins, and no search is needed.`
      : say`${reach} With $d = ${d}$ counting does not decide, but the graph has at most $4d = ${4 * d}$ vertices to search.`;
  });
</script>

<GraphFigure
  picture={{
    sentence,
    dictionary,
    marks: { filled: 0 },
    scene: dominationScene(drawing, set),
    legend: SET_LEGEND,
  }}
  page={mirrorPage(article.stages, playUntilHit(dictionary, set), d)}
>
  {#snippet controls()}
    <Slider label="d" min={1} max={n / 2} bind:value={() => d, (to) => (article.smallD = to)} />
  {/snippet}
</GraphFigure>
