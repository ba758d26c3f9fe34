<script lang="ts" module>
  import { say } from '$lib/core/reductions/sentence';
  import type { Section } from '../section';

  export const id = 'both-directions';
  export const title = 'Both directions';

  export const check: Section['check'] = (_, { dictionary, smallest: { length: gamma } }) => ({
    dictionary,
    question: say`Our graph has $γ = ${gamma}$. What does each lemma say about $W$, and which of them needs a proper encoding?`,
    answer: say`Lemma 10, with $d = ${gamma}$, gives $W < ${gamma}$. Lemma 11, with $d = ${gamma - 1}$, gives $W ≥ ${gamma - 1}$. So $W = ${gamma - 1}$. Only Lemma 10 needs a proper encoding, in its line 5.`,
  });
</script>

<script lang="ts">
  import { optimalValue } from '$lib/core/hangman/value';
  import { encodedDictionary } from '$lib/core/reductions/dominating-set/encoding';
  import { BROKEN_K33 } from '$lib/core/reductions/dominating-set/examples';
  import { allWords } from '$lib/core/words/dictionary';
  import { Names } from '$lib/features/words';
  import { BreakEncoding } from '$lib/features/dominating-set';
  import { proofPage } from '../full-pages';
  import ProofFigure from '../parts/ProofFigure.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

  const { article }: { article: Article } = $props();

  const improper = encodedDictionary(BROKEN_K33.drawing.graph, BROKEN_K33.encoding);

  const { lemma10, lemma11 } = $derived(article.cursors);
  const showsLemma10 = $derived(article.direction === 0);
</script>

<Paragraph
  text="One game on one graph proves nothing. Take any 3-regular graph, a proper encoding of it, and any
  number $d$. Either $d$ vertices can dominate the graph or they cannot. In the first case we give the
  guesser a plan that beats every setter. In the second we give the setter a plan that beats every
  guesser. The letters $u$ and $v$ stand for any vertices."
/>

<ProofFigure
  parts={[
    { cursor: lemma10, printedLines: ['every-word', 'one-word'] },
    { cursor: lemma11, printedLines: ['word-survives'] },
  ]}
  bind:shown={() => article.direction, (part) => (article.direction = part)}
  page={showsLemma10 ? proofPage(article.breakable, lemma10) : proofPage(article.stages, lemma11)}
>
  {#snippet controls()}
    <span style:visibility={showsLemma10 ? undefined : 'hidden'}>
      <BreakEncoding stages={article.breakable} cursor={lemma10} />
    </span>
  {/snippet}
</ProofFigure>

<p>
  Without a proper encoding, Lemma 10 is false. The words <Names
    of={improper}
    words={allWords(improper)}
    most={6}
  />
  encode a graph that the two vertices <Names of={improper} symbols={[0, 3]} /> dominate. But a hit on <Names
    of={improper}
    symbols={[0]}
  /> in position 2 leaves three words that differ only in their first letter, and the setter can force
  {optimalValue(improper)} misses.
</p>
