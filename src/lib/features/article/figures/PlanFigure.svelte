<!-- @component A best plan for guessing among five words, and whether it wins. -->
<script lang="ts">
  import { allWords } from '$lib/core/words/dictionary';
  import { fiveWords } from '../plan';
  import { counted } from '$lib/core/prose';
  import { Names } from '$lib/features/words';
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import { playPage } from '../full-pages';
  import Figure from '../parts/Figure.svelte';
  import PlanTree from '../parts/PlanTree.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const { dictionary, plan, W } = fiveWords();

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

<Figure {page}>
  <div class="card"><PlanTree {plan} {d} /></div>
  {#snippet controls()}
    <Slider label="d" min={1} max={W + 2} bind:value={() => d, (n) => (article.planD = n)} />
  {/snippet}
  {#snippet caption()}
    A best plan for guessing among <Names
      of={dictionary}
      words={allWords(dictionary)}
      most={dictionary.words.length}
    />. Can the setter force {misses}? <TextWithFormulas text={verdict} />
  {/snippet}
</Figure>
