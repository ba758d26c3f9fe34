<script lang="ts">
  import SlackPicture from '../domination/SlackPicture.svelte';
  import type { DominationReduction } from '../domination/domination.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { domination, text }: FigureProps & { domination: DominationReduction } = $props();
</script>

<Slide --side-width="27rem" --zoom="1.43" --text-size="1.45rem">
  {#snippet picture()}<div class="stack large fill"><SlackPicture {domination} /></div>{/snippet}
  {@render text()}
</Slide>
