<script lang="ts" module>
  import { letters, say } from '$lib/core/reductions/sentence';
  import type { Section } from '../section';

  export const id = 'graph-as-words';
  export const title = 'A graph as words';

  export const check: Section['check'] = ({ alphabetical: dictionary }, { instance }) => {
    const v = instance.labels.length - 1;
    return {
      dictionary,
      question: say`Look at the graph, not at the words. Whose words hold the letter ${letters(v)}?`,
      answer: say`The word of ${letters(v)} itself, and those of its neighbours ${letters(...dictionary.words[v].slice(1))}. These are the vertices that ${letters(v)} dominates.`,
    };
  };
</script>

<script lang="ts">
  import { sortedWordPicture } from '$lib/core/reductions/dominating-set/captions/letter-order';
  import { sortedEncoding } from '$lib/core/reductions/dominating-set/encoding';
  import { encodePage } from '../full-pages';
  import GraphFigure from '../parts/GraphFigure.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

  const { article }: { article: Article } = $props();

  const { drawing, graph } = $derived(article.stages);
</script>

<Paragraph
  text="Now we hide the graph in a dictionary. Use the vertices as the letters of an alphabet, which may be
  as large as the graph needs. Write one word for each vertex: first the vertex itself, and then its
  three neighbours, in some order. Such a dictionary is an *encoding* of the graph. Because the graph
  is 3-regular, every word has four letters."
/>

<GraphFigure
  picture={sortedWordPicture(drawing, article.spelledVertex)}
  page={encodePage(article.stages, sortedEncoding(graph))}
  onvertex={(u) => (article.spelledVertex = u)}
>
  {#snippet controls()}Pick a vertex to see its word.{/snippet}
</GraphFigure>

<Paragraph
  text="The word of a vertex lists exactly the vertices that dominate it. So a set of vertices dominates the
  graph exactly when every word holds a letter from that set."
/>
