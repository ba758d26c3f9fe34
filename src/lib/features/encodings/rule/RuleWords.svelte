<!-- @component A rule's words as tiles. A rule can return more symbols than a page can draw, so a long list is cut. -->
<script lang="ts">
  import type { Game } from '$lib/core/hangman/game';
  import { isMiss } from '$lib/core/hangman/families';
  import { counted } from '$lib/core/prose';
  import { wordLength, type Dictionary } from '$lib/core/words/dictionary';
  import { WordTable } from '$lib/features/reduction';
  import { isFiller } from './fillers';

  const { words, game }: { words: Dictionary; game?: Game } = $props();

  const MOST_TILES = 2000;
  const shown = $derived(words.words.slice(0, Math.floor(MOST_TILES / wordLength(words))));
  const count = $derived(counted(words.words.length, 'word'));
</script>

<div class="table stack fill">
  <WordTable
    dictionary={{ symbols: words.symbols, words: shown }}
    name={shown.length < words.words.length ? `The first ${shown.length} of ${count}` : 'Dictionary'}
    columns={1}
    left={game?.words}
    found={game?.mask}
    guessed={game?.turns.filter(isMiss).map(({ guess }) => guess)}
    arcOf={() => undefined}
    firstFiller={words.symbols.findLastIndex((label) => !isFiller(label)) + 1}
    isUncoloured
  />
</div>

<style>
  .table {
    --least-tile: 1.3rem;
    --largest-tile: 2.3rem;
    gap: 0.3rem;
  }
  .table > :global(ol) {
    position: relative;
    overflow: auto;
  }
  /* Symbols of several letters, such as edges, would run together. */
  .table :global(ol li) {
    gap: 0.3rem;
  }
</style>
