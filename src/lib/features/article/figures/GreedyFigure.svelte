<!-- @component Theorem 1, line by line. -->
<script lang="ts">
  import { Theorem1Picture } from '$lib/features/greedy';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import { MAX_SPARE_WORDS } from '../article.svelte';
  import ProofFigure from '../parts/ProofFigure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const cursor = $derived(article.cursors.theorem1);
</script>

<ProofFigure
  parts={[{ cursor, printedLines: ['takes-the-bait', 'word-survives'] }]}
  page={{ route: '/greedy', state: article.family.saved.save() }}
>
  {#snippet picture()}<Theorem1Picture {cursor} />{/snippet}
  {#snippet controls()}
    <Slider label="m" min={1} max={MAX_SPARE_WORDS} bind:value={() => article.m, (m) => (article.m = m)} />
  {/snippet}
</ProofFigure>
