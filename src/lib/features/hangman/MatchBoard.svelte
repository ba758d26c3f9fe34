<!-- @component The board of a match, with the keyboard for a guesser or the answers for a setter. -->
<script lang="ts">
  import { familiesOf } from '$lib/core/hangman/families';
  import type { HangmanMatch } from './match.svelte';
  import Board from './Board.svelte';
  import FamilyBars from './FamilyBars.svelte';
  import Keyboard from './Keyboard.svelte';
  import { Names } from '$lib/features/words';
  import SpokenBoard from './SpokenBoard.svelte';

  const { match, keyOrder }: { match: HangmanMatch; keyOrder?: readonly number[] } = $props();
  const { game, openGuess } = $derived(match);

  // Answering removes the button that was pressed, so the focus moves to the answers for the next guess.
  let hasAnswered = false;
  function takeFocus(answers: HTMLElement) {
    // Reading `game` reruns this for each guess. On a small dictionary the element is not made again between guesses.
    void game;
    if (hasAnswered && document.activeElement === document.body)
      answers.querySelector('button')?.focus({ preventScroll: true });
    hasAnswered = false;
  }
</script>

<Board {game} d={match.d}>
  {#if match.role === 'setter' && openGuess !== undefined}
    <p>The guess is <Names of={game.dictionary} symbols={[openGuess]} />. Choose your answer:</p>
    <div {@attach takeFocus}>
      <FamilyBars
        {game}
        guess={openGuess}
        families={(match.showHint && match.replies.soFar) ||
          familiesOf(game.dictionary, game.words, openGuess)}
        onpick={(positions) => ((hasAnswered = true), match.answer(positions))}
      />
    </div>
  {:else}
    <Keyboard
      symbols={game.dictionary.symbols}
      order={keyOrder}
      turns={game.turns}
      hint={match.showHint ? match.advice.soFar?.guess : undefined}
      onguess={match.takesGuesses ? (symbol) => match.guess(symbol) : undefined}
    />
  {/if}
  <SpokenBoard {match} />
</Board>
