<!-- @component Lemmas 10 and 11, line by line. The reader may break the encoding of the first. -->
<script lang="ts">
  import { BreakEncoding } from '$lib/features/dominating-set';
  import { proofPage } from '../full-pages';
  import ProofFigure from '../parts/ProofFigure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const { lemma10, lemma11 } = $derived(article.cursors);
  const showsLemma10 = $derived(article.direction === 0);
</script>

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
