<!-- @component The counting argument on words of two letters. -->
<script lang="ts">
  import { solve } from '$lib/core/hangman/solver';
  import { dictionaryOf } from '$lib/core/words/dictionary';
  import { SentenceText } from '$lib/features/reduction';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import type { Article } from '../article.svelte';
  import { playPage } from '../full-pages';
  import BoxGrid from '../parts/BoxGrid.svelte';
  import Figure from '../parts/Figure.svelte';
  import { boxesCaption, MAX_BOXES_D, SHORT_WORDS, wordBoxes } from '../word-boxes';

  const { article }: { article: Article } = $props();

  /** The longest game on all the words sets the size of the grid, so that it stays still as the sliders move. */
  const size = solve(dictionaryOf(SHORT_WORDS)).upper + 2;

  const { boxesN: n, boxesD: d } = $derived(article);
  const boxes = $derived(wordBoxes(n));
  const page = $derived(
    playPage((play) => {
      play.words.use('Words of two letters', boxes.dictionary);
      Object.assign(play, { d, view: 'tree' });
    }),
  );
</script>

<Figure {page}>
  <BoxGrid {boxes} {d} {size} />
  {#snippet controls()}
    <Slider
      label="Words"
      min={2}
      max={SHORT_WORDS.length}
      bind:value={() => n, (to) => (article.boxesN = to)}
    />
    <Slider label="d" min={1} max={MAX_BOXES_D} bind:value={() => d, (to) => (article.boxesD = to)} />
  {/snippet}
  {#snippet caption()}<SentenceText sentence={boxesCaption(boxes, d)} of={boxes.dictionary} />{/snippet}
</Figure>
