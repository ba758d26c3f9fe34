<!-- @component The word of a vertex that the reader picks. -->
<script lang="ts">
  import { sortedWordPicture } from '$lib/core/reductions/dominating-set/captions/letter-order';
  import { sortedEncoding } from '$lib/core/reductions/dominating-set/encoding';
  import { encodePage } from '../full-pages';
  import GraphFigure from '../parts/GraphFigure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const { drawing, graph } = $derived(article.stages);
</script>

<GraphFigure
  picture={sortedWordPicture(drawing, article.spelledVertex)}
  page={encodePage(article.stages, sortedEncoding(graph))}
  onvertex={(u) => (article.spelledVertex = u)}
>
  {#snippet controls()}Pick a vertex to see its word.{/snippet}
</GraphFigure>
