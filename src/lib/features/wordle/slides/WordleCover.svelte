<script lang="ts">
  import CoverNarration from '../cover/CoverNarration.svelte';
  import CoverPicture from '../cover/CoverPicture.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import type { CoverReduction } from '../cover/cover.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { cover, text }: FigureProps & { cover: CoverReduction } = $props();

  const { match, walkthrough, problem } = $derived(cover);
</script>

<Slide --side-width="26rem" --text-size="1.45rem">
  {#snippet picture()}<CoverPicture {cover} />{/snippet}
  {#snippet board()}
    {#if !problem && walkthrough.stage === 'game'}<WordleBoard
        {match}
        rows={cover.value.result?.upper}
        --board-height="9rem"
      />{/if}
  {/snippet}
  <CoverNarration {cover} />
  {@render text()}
</Slide>
