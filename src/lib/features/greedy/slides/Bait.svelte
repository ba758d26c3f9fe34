<script lang="ts">
  import { familiesOf } from '$lib/core/hangman/families';
  import { greedyReply } from '$lib/core/hangman/greedy';
  import { FamilyBars, WordChips } from '$lib/features/hangman';
  import type { Bait } from './bait';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { bait, step, text }: FigureProps & { bait: Bait } = $props();

  const { guess } = $derived(bait);
  const { dictionary: of, match } = $derived(bait.play);
  const rated = $derived(step > 0 ? bait.families.result : undefined);
  const greedy = $derived(rated && greedyReply(rated));
</script>

<Slide --zoom="1.8">
  {#snippet picture()}
    <div class="card stack large">
      <WordChips game={match.game} />
      <FamilyBars
        game={match.game}
        {guess}
        families={rated ?? familiesOf(of, match.game.words, guess)}
        marks={rated && greedy ? { best: rated[0].positions, greedy: greedy.positions } : {}}
        isWhole
      />
    </div>
  {/snippet}
  {@render text()}
</Slide>

<style>
  .card {
    flex: 1;
    justify-content: space-evenly;
  }
</style>
