<script lang="ts" module>
  import { letters, say, words } from '$lib/core/reductions/sentence';
  import { wordsWithout } from '$lib/core/reductions/guesses';
  import type { Section } from '../section';

  export const id = 'greedy-fails';
  export const title = 'Greedy, and how it fails';

  export const check: Section['check'] = ({ family: { dictionary } }) => {
    const spare = wordsWithout(dictionary, [0]);
    return {
      dictionary,
      question: say`The first guess in Figure 2 is ${letters(0)}. What should the setter answer, and what does that keep?`,
      answer: say`It should say “miss”, and keep only ${words(...spare)}. That is fewer words, but they share no letter, so they cost the guesser more misses.`,
    };
  };
</script>

<script lang="ts">
  import { Theorem1Picture } from '$lib/features/greedy';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import { MAX_SPARE_WORDS } from '../article.svelte';
  import ProofFigure from '../parts/ProofFigure.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

  const { article }: { article: Article } = $props();

  const cursor = $derived(article.cursors.theorem1);
</script>

<Paragraph
  text="That setter is *greedy*: it always gives the answer that keeps the most words. But many words need
  not mean many misses, because words that share their letters can be told apart by hits alone. We can
  use this to set a trap. Below, $m$ is any positive whole number, and each numbered line gives a
  claim, its reason and an example."
/>

<ProofFigure
  parts={[{ cursor, printedLines: ['takes-the-bait', 'word-survives'] }]}
  page={{ route: '/greedy', state: article.family.saved.save() }}
>
  {#snippet picture()}<Theorem1Picture {cursor} />{/snippet}
  {#snippet controls()}
    <Slider label="m" min={1} max={MAX_SPARE_WORDS} bind:value={() => article.m, (m) => (article.m = m)} />
  {/snippet}
</ProofFigure>
