<!-- @component Theorem 2, line by line. -->
<script lang="ts">
  import Slider from '$lib/kit/ui/Slider.svelte';
  import { proofPage } from '../full-pages';
  import ProofFigure from '../parts/ProofFigure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const { stages } = $derived(article);
  const cursor = $derived(article.cursors.theorem2);
</script>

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
