<script lang="ts">
  import { SLACK } from '$lib/core/reductions/wordle-domination/encoding';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import DominationNarration from '../domination/DominationNarration.svelte';
  import DominationPicture from '../domination/DominationPicture.svelte';
  import DominationWords from '../domination/DominationWords.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import type { SlideProps } from '$lib/kit/slides/entry';
  import type { DominationReduction } from '../domination/domination.svelte';
  import Result from '$lib/kit/slides/Result.svelte';
  import Slide from '$lib/kit/slides/Slide.svelte';

  const { domination, isRevealed }: SlideProps & { domination: DominationReduction } = $props();
</script>

<Slide --side-width="21rem" --text-size="1.4rem" --words-width="36%" --zoom="1.17" --board-height="11rem">
  {#snippet picture()}<DominationPicture {domination} />{/snippet}
  {#snippet words()}<div class="stack large"><DominationWords {domination} /></div>{/snippet}
  {#snippet board()}{#if domination.match.step > 0}<WordleBoard match={domination.match} />{/if}{/snippet}
  <DominationNarration {domination} />
  {#if domination.match.isWon || isRevealed}
    <Result tag="Wordle paper, Theorem 2">
      On these words, <Maths tex="\gamma \le W \le \gamma + {SLACK}" />.
    </Result>
  {/if}
</Slide>
