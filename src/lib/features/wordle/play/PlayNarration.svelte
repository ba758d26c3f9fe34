<script lang="ts">
  import { group } from 'd3';
  import { spell } from '$lib/core/words/dictionary';
  import { counted, listed } from '$lib/core/prose';
  import { tilesOf } from '$lib/core/wordle/marking';
  import type { WordlePlay } from './play.svelte';
  import { Names } from '$lib/features/words';
  import TurnHeading from '../TurnHeading.svelte';
  import WordleHint from '../WordleHint.svelte';

  const { play }: { play: WordlePlay } = $props();

  const SETTERS = {
    honest: 'The honest setter has chosen a word, and will keep to it.',
    largest: 'This setter has chosen no word. It shows whichever colours leave the most words.',
    optimal:
      'The optimal setter has chosen no word. It shows whichever colours will cost you the most guesses.',
  };

  const { match, dictionary: of } = $derived(play);
  const { game } = $derived(match);
  const turn = $derived(game.turns.at(-1));
  const tiles = $derived(turn ? tilesOf(of.words[turn.guess], turn.marking) : []);
  const surplus = $derived(
    group(
      [...tiles.keys()].filter((p) => tiles[p].reason === 'surplus'),
      (p) => tiles[p].symbol,
    ),
  );
  const places = (positions: readonly number[]) =>
    `${positions.length > 1 ? 'positions' : 'position'} ${listed(positions.map((p) => `${p + 1}`))}`;
</script>

{#if turn}
  <TurnHeading {game}>
    <bdi>“{spell(of, of.words[turn.guess])}”</bdi> leaves {counted(game.words.length, 'word')}
  </TurnHeading>
  {#each surplus as [symbol, positions] (symbol)}
    {const { matched } = $derived(tiles[positions[0]])}
    <p>
      Why is <Names {of} symbols={[symbol]} /> grey at {places(positions)}? The secret has exactly
      {counted(matched.length, 'copy', 'copies')} of it, which {matched.length > 1 ? 'have' : 'has'} already coloured
      {places(matched)}.
    </p>
  {:else}
    <p>
      {#if match.isWon}The word is <Names {of} words={game.words} />.{:else}{SETTERS[match.setter]}{/if}
    </p>
  {/each}
  {#if surplus.size > 0}<p class="aside">
      Each copy in the secret colours one tile: greens first, then yellows from the left.
    </p>{/if}
{:else}
  <h2>Find the word among {counted(game.words.length, 'word')}</h2>
  <p>Type a word, or press Next for a perfect guess. {SETTERS[match.setter]}</p>
{/if}
<WordleHint {match} />
