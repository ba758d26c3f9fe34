<!-- @component Lemma 9, line by line. -->
<script lang="ts">
  import { proofPage } from '../full-pages';
  import ProofFigure from '../parts/ProofFigure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const cursor = $derived(article.cursors.lemma9);
</script>

<ProofFigure
  parts={[{ cursor, printedLines: ['count', 'red', 'proper'] }]}
  page={proofPage(article.stages, cursor)}
  isWide
/>
