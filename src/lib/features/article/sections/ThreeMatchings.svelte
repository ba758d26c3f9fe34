<script lang="ts" module>
  import { letters, say, words } from '$lib/core/reductions/sentence';
  import type { Section } from '../section';

  export const id = 'three-matchings';
  export const title = 'Three matchings';

  export const check: Section['check'] = (_, { dictionary }) => {
    const [v, , green] = dictionary.words[0];
    return {
      dictionary,
      question: say`The word ${words(0)} has ${letters(green)} in position 3. Why can no other word have it there?`,
      answer: say`Position 3 belongs to green, and the green edges are a matching. So only one of them touches the lower ${letters(green)}: the one from the upper ${letters(v)}.`,
    };
  };
</script>

<script lang="ts">
  import { proofPage } from '../full-pages';
  import ProofFigure from '../parts/ProofFigure.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

  const { article }: { article: Article } = $props();

  const cursor = $derived(article.cursors.lemma9);
</script>

<Paragraph
  text="Does a proper order always exist? Think of filling position 2 in all the words at once. Each word
  must take one of its vertex’s neighbours, and no two words may take the same one. That is a pairing
  of words with letters. So we draw the words in an upper row and the letters in a lower row, and look
  for a *perfect matching*: a set of edges that gives everything in both rows exactly one partner. We
  need three of them, one each for positions 2, 3 and 4, and we colour them red, green and blue. In the
  figure, a plus marks a vertex’s word and a minus marks its letter. The table beside it fills up as
  the matchings are found."
/>
<Paragraph
  text="We borrow one tool. *Hall’s theorem* says that two rows of equal size have a perfect matching if
  every group in the upper row is joined to at least as many in the lower row."
/>

<ProofFigure
  parts={[{ cursor, printedLines: ['count', 'red', 'proper'] }]}
  page={proofPage(article.stages, cursor)}
  isWide
/>
