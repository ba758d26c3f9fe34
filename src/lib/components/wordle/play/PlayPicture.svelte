<script lang="ts">
  import { lettersOf } from '$lib/core/formats/letters';
  import { offer } from '$lib/state/exports.svelte';
  import type { WordlePlay } from '$lib/state/wordle/play.svelte';
  import WordChips from '../../hangman/WordChips.svelte';
  import GuessField from '../GuessField.svelte';
  import MarkLegend from '../MarkLegend.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import Buckets from './Buckets.svelte';

  const { play }: { play: WordlePlay } = $props();

  const { match } = $derived(play);
  const turn = $derived(match.game.turns.at(-1));
  let text = $state('');
  const draft = $derived(/\s/.test(text) ? text.trim().split(/\s+/) : lettersOf(text));

  offer(() => ({ name: 'Dictionary', dictionary: play.dictionary }));
</script>

<div class="both">
  <section class="card stack board" aria-label="The game">
    <WordleBoard
      {match}
      rows={6}
      {draft}
      --board-height="min(100dvh - 21rem, 30rem)"
      --largest-mark="4.6rem"
    />
    <MarkLegend />
    <GuessField {match} bind:text />
  </section>
  <section class="card stack" aria-label="The feasible words">
    <WordChips game={match.game} most={turn ? 24 : 60} onguess={(word) => match.guess(word)} />
    {#if turn}<Buckets before={match.trace[match.step - 1]} {turn} />{/if}
  </section>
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
  .board {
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
    .board :global(.board) {
      --board-height: 19rem;
    }
  }
</style>
