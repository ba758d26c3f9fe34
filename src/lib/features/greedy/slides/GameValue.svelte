<script lang="ts">
  import { GameTree, type Play } from '$lib/features/play';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { play, text }: FigureProps & { play: Play } = $props();
</script>

<Slide --zoom="1.35" --side-width="19rem" --text-size="1.5rem">
  {#snippet picture()}<div class="stack large fill"><GameTree {play} /></div>{/snippet}
  {@render text()}
</Slide>
