<script lang="ts">
  import Maths from '$lib/kit/ui/Maths.svelte';
  import CoverNarration from '../cover/CoverNarration.svelte';
  import CoverPicture from '../cover/CoverPicture.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import type { SlideProps } from '$lib/kit/slides/entry';
  import type { CoverReduction } from '../cover/cover.svelte';
  import Result from '$lib/kit/slides/Result.svelte';
  import Slide from '$lib/kit/slides/Slide.svelte';

  const { cover, isRevealed }: SlideProps & { cover: CoverReduction } = $props();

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
  {#if !problem && (match.isWon || isRevealed)}
    <Result tag="Wordle paper, Theorem 1">
      Wordle is NP-hard, since <Maths tex="W" /> is one more than the smallest cover.
    </Result>
  {/if}
</Slide>
