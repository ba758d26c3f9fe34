<script lang="ts">
  import DominationNarration from '../domination/DominationNarration.svelte';
  import DominationPicture from '../domination/DominationPicture.svelte';
  import DominationWords from '../domination/DominationWords.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import type { DominationReduction } from '../domination/domination.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { domination, text }: FigureProps & { domination: DominationReduction } = $props();
</script>

<Slide --side-width="21rem" --text-size="1.4rem" --words-width="36%" --zoom="1.17" --board-height="11rem">
  {#snippet picture()}<DominationPicture {domination} />{/snippet}
  {#snippet words()}<div class="stack large"><DominationWords {domination} /></div>{/snippet}
  {#snippet board()}{#if domination.match.step > 0}<WordleBoard match={domination.match} />{/if}{/snippet}
  <DominationNarration {domination} />
  {@render text()}
</Slide>
