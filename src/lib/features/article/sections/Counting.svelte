<script lang="ts" module>
  import { mostWords } from '$lib/core/hangman/counting';
  import { say } from '$lib/core/reductions/sentence';
  import type { Section } from '../section';

  export const id = 'counting';
  export const title = 'Few misses and short words are easy';

  /** The most words of four letters on which the guesser can win, for d = 1, 2 and 3. */
  const MOST = [0, 1, 2].map((misses) => mostWords(4, misses));

  export const check: Section['check'] = (_, { dictionary }) => ({
    dictionary,
    question: say`A list has ${MOST[1] + 1} words of four letters, and you may not look at them. How many misses can you promise the setter?`,
    answer: say`Two. Only ${MOST[1]} runs of answers spell four letters with fewer than two misses, and each word needs its own. Counting cannot promise a third, since ${MOST[2]} runs have fewer than three.`,
  });
</script>

<script lang="ts">
  import { solve } from '$lib/core/hangman/solver';
  import { dictionaryOf } from '$lib/core/words/dictionary';
  import { SentenceText } from '$lib/features/reduction';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import type { Article } from '../article.svelte';
  import { playPage } from '../full-pages';
  import BoxGrid from '../parts/BoxGrid.svelte';
  import Figure from '../parts/Figure.svelte';
  import Paragraph from '../parts/Paragraph.svelte';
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

<Paragraph
  text="For short words, counting settles the question. This is our own working, and we claim no novelty. Take
  words of two letters, and fix the guesser’s plan. Play it against each word, and note the turns in which
  the two letters appear. Those two numbers are the word’s *box*."
/>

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

<Paragraph
  text="No two words share a box. (The diagonal is for words such as “oo”, whose letters appear together.) The box tells every answer, since all the other turns were misses. The answers
  decide the plan’s guesses, and the guesses spell the word. Now let the setter win at the second miss. The
  guesser must then finish within three turns, which leaves {mostWords(
    2,
    1,
  )} boxes: three by three, less the corner,
  where two misses come first. With more words than that, every plan loses, however large the alphabet is."
/>
<Paragraph
  text="The same holds for words of $k$ letters. A guesser who wins makes at most $d - 1$ misses and $k$ hits, so
  each of the $k$ letters appears in one of the first $d - 1 + k$ turns. That gives at most $(d - 1 + k)^k$
  boxes. Leaving out those with too many misses, words of four letters have {MOST[0]} boxes for $d = 1$,
  {MOST[1]} for $d = 2$ and {MOST[2]} for $d = 3$."
/>
<Paragraph
  text="So count the words. If there are more words than boxes, the setter wins. If not, the list is so short that
  the time to search it depends only on $d$ and $k$. For a fixed word length, the problem is therefore
  fixed-parameter tractable. Theorem 2 still stands, because its $d$ grows with the graph."
/>
