<!-- @component Position 2 of the words, in alphabetical order and in a proper one. -->
<script lang="ts">
  import { nameOfOrder } from '$lib/core/label-order';
  import { secondPositionPicture } from '$lib/core/reductions/dominating-set/captions/letter-order';
  import { sortedEncoding } from '$lib/core/reductions/dominating-set/encoding';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import { encodePage } from '../full-pages';
  import GraphFigure from '../parts/GraphFigure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const { stages } = $derived(article);
  const isProper = $derived(article.order === 'proper');

  const picture = $derived(secondPositionPicture(stages.drawing, isProper ? stages.encoding : undefined));
  const isNumbered = $derived(nameOfOrder(stages.graph.labels) === 'numerical order');
</script>

<GraphFigure {picture} page={encodePage(stages, isProper ? stages.encoding : sortedEncoding(stages.graph))}>
  {#snippet controls()}
    <Choice
      label="Order of the neighbours"
      options={{
        alphabetical: isNumbered ? 'Numerical order' : 'Alphabetical order',
        proper: 'Proper order',
      }}
      bind:value={() => article.order, (order) => (article.order = order)}
    />
  {/snippet}
</GraphFigure>
