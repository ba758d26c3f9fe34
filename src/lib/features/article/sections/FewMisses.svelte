<script lang="ts" module>
  import { agreeing, letters, say } from '$lib/core/reductions/sentence';
  import type { Section } from '../section';

  export const id = 'still-open';
  export const title = 'What if few misses are allowed?';

  export const check: Section['check'] = (_, { dictionary, smallest, instance }) => {
    const n = instance.labels.length;
    const fewest = Math.ceil(n / 4);
    return {
      dictionary,
      question: say`Our graph has ${n} vertices. By counting alone, how many misses can you promise the setter?`,
      answer: say`Each vertex dominates 4, so $γ ≥ ${n}/4$. As $γ$ is a whole number, $γ ≥ ${fewest}$, and so $W ≥ ${fewest - 1}$. In fact $W = ${smallest.length - 1}$.`,
    };
  };
</script>

<script lang="ts">
  import { undominated } from '$lib/core/graph/graph';
  import { SET_LEGEND } from '$lib/core/reductions/dominating-set/arguments/example';
  import { dominationScene } from '$lib/core/reductions/dominating-set/mirror-scene';
  import { greedyGuesses, playUntilHit } from '$lib/core/reductions/guesses';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import { mirrorPage } from '../full-pages';
  import GraphFigure from '../parts/GraphFigure.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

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

<Paragraph
  text="The proof needs an alphabet that grows with the graph. The paper shows that with a fixed alphabet and word length, the
  time to play perfectly grows only in proportion to the number of words. But what if the alphabet is
  large, and it is the number of misses $d$ that is small?"
/>
<Paragraph
  text="Our reduction cannot tell us. In a 3-regular graph, $d$ vertices dominate at most $4d$. So if the graph has more
  than $4d$ vertices the setter wins, and otherwise the graph is small enough to search."
/>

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

<Paragraph
  text="The paper asks whether some method is slow only in $d$, taking a time such as $2^d$ times a fixed
  polynomial in the size of the dictionary. The problem would then be called *fixed-parameter
  tractable*. Our own working, for which we claim no novelty, is that this is unlikely if words may be
  long, since Dominating Set on any graph can then be encoded with the same $d$, and that problem is
  believed to have no such method. We leave that encoding out here. For words of a fixed
  length there is such a method, and the next section gives it."
/>
