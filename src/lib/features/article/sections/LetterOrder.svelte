<script lang="ts" module>
  import { letters, say, words } from '$lib/core/reductions/sentence';
  import type { Section } from '../section';

  export const id = 'letter-order';
  export const title = 'Why the order of letters matters';

  export const check: Section['check'] = ({ alphabetical: dictionary }) => ({
    dictionary,
    question: say`Can a hit in position 1 ever leave more than one word, in any encoding?`,
    answer: say`No. Each word starts with its own vertex, so ${letters(0)} in position 1, for example, can only be ${words(0)}. The trouble lies in positions 2, 3 and 4.`,
  });
</script>

<script lang="ts">
  import { nameOfOrder } from '$lib/core/label-order';
  import { secondPositionPicture } from '$lib/core/reductions/dominating-set/captions/letter-order';
  import { sortedEncoding } from '$lib/core/reductions/dominating-set/encoding';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import { encodePage } from '../full-pages';
  import GraphFigure from '../parts/GraphFigure.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

  const { article }: { article: Article } = $props();

  const { stages } = $derived(article);
  const isProper = $derived(article.order === 'proper');

  const picture = $derived(secondPositionPicture(stages.drawing, isProper ? stages.encoding : undefined));
  const isNumbered = $derived(nameOfOrder(stages.graph.labels) === 'numerical order');
</script>

<Paragraph
  text="A miss says only that a letter is absent, so it does not depend on the order of the letters. A hit
  shows a position, so for hits the order matters. If several words have the same letter in the same position, then a
  hit there leaves them all, and the setter may win further misses that have nothing to do with
  dominating the graph."
/>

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

<Paragraph
  text="We want the first hit to end the cheating. Call an encoding *proper* if no two words have the same
  letter in the same position. On a proper encoding, any one hit tells the guesser the whole word."
/>
