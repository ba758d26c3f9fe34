<!-- @component The board of a match, with the keyboard for a guesser or the answers for a setter. -->
<script lang="ts">
  import { familiesOf } from '$lib/core/hangman/families';
  import type { Match } from '$lib/state/match.svelte';
  import Board from './Board.svelte';
  import FamilyBars from './FamilyBars.svelte';
  import Keyboard from './Keyboard.svelte';
  import Names from './Names.svelte';

  const { match }: { match: Match } = $props();
  const { game, openGuess } = $derived(match);
</script>

<Board {game} d={match.d}>
  {#if match.role === 'setter' && openGuess !== undefined}
    <p>The guess is <Names of={game.dictionary} symbols={[openGuess]} />. Choose your answer:</p>
    <FamilyBars
      {game}
      guess={openGuess}
      families={(match.showHint && match.replies.soFar) || familiesOf(game.dictionary, game.words, openGuess)}
      onpick={(positions) => match.answer(positions)}
    />
  {:else}
    <Keyboard
      symbols={game.dictionary.symbols}
      turns={game.turns}
      hint={match.showHint ? match.advice.soFar?.guess : undefined}
      onguess={match.takesGuesses ? (symbol) => match.guess(symbol) : undefined}
    />
  {/if}
</Board>
