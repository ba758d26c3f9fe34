<script lang="ts" module>
  import { say } from '$lib/core/reductions/sentence';
  import { newGame } from '$lib/core/hangman/game';
  import { optimalValue } from '$lib/core/hangman/value';
  import { allWords, dictionaryOf } from '$lib/core/words/dictionary';
  import { bestPlan, finalGames } from '../plan';
  import type { Section } from '../section';

  export const id = 'decision-problem';
  export const title = 'The question, and why coNP';

  const WORDS = ['fun', 'run', 'sun', 'rat', 'sat'];
  const dictionary = dictionaryOf(WORDS);
  const plan = bestPlan(newGame(dictionary));
  const W = optimalValue(dictionary);

  export const check: Section['check'] = () => ({
    dictionary,
    question: say`Someone claims that the setter cannot force ${W + 1} misses on the words of Figure 3a. What could they show you, and what would you check?`,
    answer: say`They could show the plan in Figure 3a. You would check that it covers every answer that the setter could give, and that none of its ${finalGames(plan).length} ends has more than ${W} misses.`,
  });
</script>

<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { Names } from '$lib/features/words';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import { playPage } from '../full-pages';
  import Figure from '../parts/Figure.svelte';
  import FormulaFigure from '../parts/FormulaFigure.svelte';
  import PlanTree from '../parts/PlanTree.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

  const { article }: { article: Article } = $props();

  const d = $derived(article.planD);
  const misses = $derived(counted(d, 'miss', 'misses'));
  const verdict = $derived(
    W < d
      ? `No: every branch ends with fewer, so this plan proves that $W < ${d}$.`
      : `Yes: it wins in the marked branches. To be sure that $W ≥ ${d}$, we had to try every other plan too.`,
  );
  const page = $derived(
    playPage((play) => {
      play.words.use('Five words', dictionary);
      Object.assign(play, { d, view: 'tree' });
    }),
  );
</script>

<Paragraph
  text="So how well can a perfect setter do? On the five words of Figure 3a, it can force {W} misses
  against every guesser, and no more. We call the most misses that the setter can force the
  dictionary’s *value*, and write it $W$. Let $d$ be the number of misses at which the setter wins.
  Our problem is this: given a dictionary and $d$, can the setter force $d$ misses? In symbols, is $W
  ≥ d$?"
/>

<Figure {page} letter="a">
  <div class="card"><PlanTree {plan} {d} /></div>
  {#snippet controls()}
    <Slider label="d" min={1} max={W + 2} bind:value={() => d, (n) => (article.planD = n)} />
  {/snippet}
  {#snippet caption()}
    A best plan for guessing among <Names of={dictionary} words={allWords(dictionary)} most={WORDS.length} />.
    Can the setter force {misses}? <TextWithFormulas text={verdict} />
  {/snippet}
</Figure>

<Paragraph
  text="A problem is in *NP* when every “yes” has a short proof that can be checked in polynomial time. It
  is in *coNP* when every “no” has one. Here it is the “no” that has a short proof: a plan with which
  the guesser always wins. A letter that gets the same answer from every remaining word teaches nothing, so the plan
  can skip it until the word is known. Then every guess splits the words, the plan has just one end for
  each word, and we can check them all. So the problem is in coNP. A “yes” says that every
  plan fails, and no short proof of that is known."
/>
<Paragraph
  text="To show that it is hard, we use a *reduction*: a translation, done in polynomial time, that turns
  each instance of a known hard problem into an instance of ours with the same answer. A fast method
  for ours would then solve the hard one too. A problem is *NP-hard* if every problem in NP reduces to
  it, and *coNP-hard* if every problem in coNP does. Reductions can be chained, so it is enough to
  reduce from one coNP-hard problem."
/>
<Paragraph
  text="A formula shows the idea quickly; this sketch is our own working, and the proof does not need it.
  A *clause* such as “$x$ or not $y$” offers a few ways to be true. A *model* sets every variable to
  true or false so that all the clauses hold. Asking whether a formula has a model is NP-hard, so
  asking whether it has none is coNP-hard."
/>
<Paragraph
  text="Take $x$ and $¬x$, “not $x$”, as letters. Each clause becomes a word. Each variable becomes a word
  too, which holds both of its letters. Pad the words with fillers, marked #, so that no letter stands
  twice in a column and any hit gives the word away. With $n$ variables, $n$ guesses can touch every
  word only if they are a model. So a model lets the guesser win, and without one the setter forces $n$
  misses."
/>

<FormulaFigure {article} />

<Paragraph
  text="These words grow longer as the formula grows. The paper proves more: words of four letters are already
  hard. For that it starts from a problem about graphs."
/>
