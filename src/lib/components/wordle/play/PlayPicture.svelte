<script lang="ts">
  import { lettersOf } from '$lib/core/formats/letters';
  import { offer } from '$lib/state/exports.svelte';
  import type { WordlePlay } from '$lib/state/wordle/play.svelte';
  import WordChips from '../../hangman/WordChips.svelte';
  import GuessField from '../GuessField.svelte';
  import MarkLegend from '../MarkLegend.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import Buckets from './Buckets.svelte';
  import Letters from './Letters.svelte';

  const { play }: { play: WordlePlay } = $props();

  const MOST_LETTERS = 39;
  const { match } = $derived(play);
  const turn = $derived(match.game.turns.at(-1));
  let text = $state('');
  const draft = $derived(/\s/.test(text) ? text.trim().split(/\s+/) : lettersOf(text));

  offer(() => ({ name: 'Dictionary', dictionary: play.dictionary }));
</script>

<div class="both">
  <section class="card stack game" aria-label="The game">
    <WordleBoard
      {match}
      rows={6}
      {draft}
      --board-height="min(100dvh - 22.5rem, 30rem)"
      --largest-mark="4.6rem"
    />
    <MarkLegend />
    {#if play.dictionary.symbols.length <= MOST_LETTERS}<Letters game={match.game} />{/if}
    <GuessField {match} bind:text />
  </section>
  {#if play.showWords}<section class="card stack" aria-label="The feasible words">
      <WordChips game={match.game} most={turn ? 20 : 60} onguess={(word) => match.guess(word)} />
      {#if turn}<Buckets before={match.trace[match.step - 1]} {turn} />{/if}
    </section>{/if}
</div>

<style>
  .both {
    display: flex;
    flex: 1;
    gap: var(--gap);
    min-height: 0;
  }
  section {
    flex: 1;
    gap: 0.8rem;
    min-width: 0;
    overflow: auto;
  }
  .game {
    justify-content: space-between;
    gap: 0.4rem;
  }
  @media (width < 60rem) {
    .both {
      flex-direction: column;
    }
    section {
      flex: none;
    }
    .game :global(.board) {
      --board-height: 19rem;
    }
  }
</style>
