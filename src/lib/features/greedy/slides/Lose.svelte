<script lang="ts">
  import { isMiss } from '$lib/core/hangman/families';
  import { winner } from '$lib/core/hangman/game';
  import { OPENING } from '$lib/core/hangman/opening-terms';
  import { Board, Keyboard } from '$lib/features/hangman';
  import type { Opening } from './opening.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import { Names } from '$lib/features/words';
  import { isStill } from '$lib/kit/ui/still';

  const { opening, text }: FigureProps & { opening: Opening } = $props();

  const { game, guesses, dictionary: of } = $derived(opening);
  const turn = $derived(game.turns.at(-1));
  const won = $derived(winner(game, OPENING.d));
  const takesGuesses = !isStill();

  const guess = (symbol: number) => guesses.shown.includes(symbol) || guesses.toggle(symbol);
</script>

<Slide --side-width="21rem">
  {#snippet picture()}
    <div class="game">
      <Board {game} d={OPENING.d} showsWordsLeft={false}>
        <Keyboard
          symbols={of.symbols}
          turns={game.turns}
          onguess={takesGuesses && !won ? guess : undefined}
        />
      </Board>
    </div>
  {/snippet}
  {#if won}
    <h2>The {won} wins</h2>
    <p>The word was <Names {of} words={[game.words[0]]} />.</p>
  {:else if turn}
    <h2>{isMiss(turn) ? 'No' : 'Yes, it has'} <Names {of} symbols={[turn.guess]} /></h2>
  {/if}
  {@render text()}
</Slide>

<style>
  .game {
    --mask-size: 6.5rem;
    --gallows-height: min(15rem, 30vw);
    --key-size: 3.6rem;
    display: grid;
    flex: 1;
    font-size: 1.5rem;
  }
  .game > :global(*) {
    justify-content: space-evenly;
  }
  @media screen and (width < 60rem) {
    .game {
      font-size: 1rem;
    }
  }
</style>
