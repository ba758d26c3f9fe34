<script lang="ts">
  import { isMiss } from '$lib/core/hangman/families';
  import { Board, WordChips } from '$lib/features/hangman';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import { Names } from '$lib/features/words';
  import { SHORT_GAME } from './short-game';

  const { step, text }: FigureProps = $props();

  const game = $derived(SHORT_GAME[step]);
</script>

<Slide --zoom="1.6" --side-width="31rem">
  {#snippet picture()}
    <div class="stack large">
      <Board {game} showsWordsLeft={false} --mask-size="3.4rem" />
      <div class="card stack fill">
        <WordChips {game} />
        <p class="row">
          {#each game.turns as turn (turn.guess)}
            <span>
              <Names of={game.dictionary} symbols={[turn.guess]} /> is a {isMiss(turn) ? 'miss' : 'hit'}.
            </span>
          {/each}
        </p>
      </div>
    </div>
  {/snippet}
  {@render text()}
</Slide>

<style>
  .card {
    justify-content: space-evenly;
  }
  .row {
    gap: 0 1rem;
    min-height: 1.4em;
    font-size: 1.15rem;
  }
</style>
