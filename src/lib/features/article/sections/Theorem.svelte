<script lang="ts" module>
  import { say } from '$lib/core/reductions/sentence';
  import type { Section } from '../section';

  export const id = 'theorem';
  export const title = 'The theorem, and the size of the reduction';

  export const check: Section['check'] = (_, { dictionary, smallest: { length: gamma } }) => ({
    dictionary,
    question: say`Take our graph and $d = ${gamma}$. What is the answer to each problem, and why does the proof give coNP-hard and not NP-hard?`,
    answer: say`Dominating Set says yes, since $γ = ${gamma}$. Evil Hangman says no, since $W = ${gamma - 1}$. The answers are always opposite, so what we have reduced to the setter’s question is the opposite of an NP-hard question, and that is coNP-hard.`,
  });
</script>

<script lang="ts">
  import Slider from '$lib/kit/ui/Slider.svelte';
  import { proofPage } from '../full-pages';
  import ProofFigure from '../parts/ProofFigure.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

  const { article }: { article: Article } = $props();

  const { stages } = $derived(article);
  const cursor = $derived(article.cursors.theorem2);
</script>

<Paragraph
  text="The pieces now fit together. Keep an eye on yes and no: a small dominating set is a “yes” for the
  graph, but it helps the guesser, and so it is a “no” for the setter."
/>

<ProofFigure parts={[{ cursor, printedLines: ['encode', 'conp-hard'] }]} page={proofPage(stages, cursor)}>
  {#snippet controls()}
    <Slider
      label="d"
      min={1}
      max={stages.graph.labels.length / 2 + 1}
      bind:value={() => stages.d ?? 1, (d) => (stages.d = d)}
    />
  {/snippet}
</ProofFigure>

<Paragraph
  text="The reduction is small. If the graph has $n$ vertices, it finds three matchings and writes $4n$
  letters. It never looks for a dominating set, and never plays the game."
/>
<Paragraph
  text="The paper stops there, and two remarks are ours. First, Section 3 showed that the problem is also in
  coNP. A problem that is both in coNP and coNP-hard is called *coNP-complete*. If it were NP-hard as
  well, every problem in NP would reduce to one in coNP, and the two classes would be equal, which is
  thought to be false. It is the guesser’s question, “can I win with fewer than $d$ misses?”, that is
  NP-hard."
/>
<Paragraph
  text="Second, we proved that it is hard to find $W$, and a setter that plays perfectly cannot avoid that.
  Put a new letter in front of each of our words, add $d$ words that each repeat a letter of their
  own, and guess the new letter. A hit leads to $W$ misses, and a miss leads to $d$. To choose its
  very first answer, the setter must compare the two."
/>
