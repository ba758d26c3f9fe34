<!-- @component A game of Hangman that cheats, and afterwards shows how. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { isMiss } from '$lib/core/hangman/families';
  import { counted } from '$lib/core/prose';
  import { Board, Keyboard } from '$lib/features/hangman';
  import { Names } from '$lib/features/words';
  import { revealWhen } from '$lib/kit/ui/reveal.svelte';
  import Confession from './Confession.svelte';
  import { EnglishMatch } from './english-match.svelte';

  const { match = new EnglishMatch() }: { match?: EnglishMatch } = $props();
  const { dictionary: of, d, game, isOver } = $derived(match);
  const turn = $derived(game.turns.at(-1));

  let showsHow = $state(false);
  let root: HTMLElement;

  // Each of these buttons removes itself, so it hands the focus on.
  async function show(how: boolean) {
    showsHow = how;
    if (!how) match.restart();
    await tick();
    root.querySelector<HTMLElement>(how ? '[tabindex]' : 'button')?.focus();
  }
</script>

<div class="game" role="group" aria-label="A game of Hangman" bind:this={root}>
  {#if showsHow}
    <div class="card stack">
      <Confession {match} />
      <div><button onclick={() => show(false)}>Play again</button></div>
    </div>
  {:else}
    <Board {game} {d} showsWordsLeft={false}>
      <Keyboard
        symbols={of.symbols}
        turns={game.turns}
        onguess={isOver ? undefined : (symbol) => match.guess(symbol)}
      />
      <div class="row outcome" {@attach revealWhen(() => isOver, '.game')}>
        <p role="status">
          {#if isOver}
            <b>You lose.</b> The word was <Names {of} words={[game.words[0]]} />. Or was it?
          {:else if turn}
            {isMiss(turn) ? 'No, the word has no' : 'Yes, the word has'}
            <Names {of} symbols={[turn.guess]} />. You lose after {counted(
              d - game.misses,
              'more miss',
              'more misses',
            )}.
          {:else}
            It is an everyday word of {game.mask.length} letters. <b>Pick a letter.</b>
          {/if}
        </p>
        {#if isOver}<button class="primary" onclick={() => show(true)}>See how it cheated</button>{/if}
      </div>
    </Board>
  {/if}
</div>

<style>
  .game {
    --mask-size: 4.6rem;
    --gallows-height: min(9rem, 26vw);
    --key-size: 2.6rem;
    --key-width: max(2.3rem, (100% - 1.7rem) / 9);
    font-size: 1.1rem;
  }
  .game > :global(.card.stack) {
    padding: clamp(0.8rem, 2.5vw, 1.5rem);
    border-radius: 1.1rem;
  }
  .game > :global(.board.card) {
    gap: 1.1rem;
  }
  .outcome {
    justify-content: space-between;
    min-height: 2.6rem;
    scroll-margin-block: 1rem;
  }
</style>
