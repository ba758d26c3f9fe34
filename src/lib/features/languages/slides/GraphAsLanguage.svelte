<script lang="ts">
  import RewritingCard from '../RewritingCard.svelte';
  import type { GraphAsLanguage } from '../graph-as-language.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { graphAsLanguage, text }: FigureProps & { graphAsLanguage: GraphAsLanguage } = $props();
</script>

<Slide --text-size="1.55rem">
  {#snippet picture()}<RewritingCard rewriting={graphAsLanguage.expression} /><RewritingCard
      rewriting={graphAsLanguage.grammar}
    />{/snippet}
  {@render text()}
</Slide>
