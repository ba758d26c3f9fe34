<!-- @component The guesses so far, with their marks. -->
<script lang="ts">
  import { range } from 'd3';
  import { wordleBoardFigure } from '$lib/core/wordle/figures';
  import { wordLength } from '$lib/core/words/dictionary';
  import { offer } from '$lib/kit/export/exports.svelte';
  import type { WordleMatch } from './match.svelte';
  import MarkedWord from './MarkedWord.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    match: WordleMatch;
    /** The board is filled up to this many rows with empty ones. */
    rows?: number;
    /** The symbols typed so far. */
    draft?: readonly string[];
  }
  const { match, rows = 0, draft = [] }: Props = $props();

  const { dictionary, turns } = $derived(match.game);
  const length = $derived(wordLength(dictionary));
  const rowCount = $derived(Math.max(rows, turns.length + (match.isWon ? 0 : 1)));
  const open = $derived(
    match.openGuess === undefined
      ? draft
      : dictionary.words[match.openGuess].map((s) => dictionary.symbols[s]),
  );

  offer(() => (turns.length > 0 ? { name: 'Board', figure: wordleBoardFigure(match.game) } : undefined));
</script>

<div class="board" role="group" aria-label="Board">
  <div class="rows" style:--length={length} style:--rows={rowCount}>
    {#each turns as turn, i (i)}<div class="turn"><MarkedWord of={dictionary} {turn} /></div>{/each}
    {#each range(turns.length, rowCount) as row (row)}
      <div aria-hidden="true">
        {#each range(length) as p (p)}<Tile text={row === turns.length ? open[p] : ''} />{/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .board {
    container-type: inline-size;
    flex: none;
    width: 100%;
  }
  .rows {
    --room: min(100cqw / var(--length), var(--board-height, 9.5rem) / var(--rows));
    --tile: min(var(--room) * 12 / 13, var(--largest-mark, 2.6rem));
    display: grid;
    justify-content: center;
  }
  .rows,
  .rows > div {
    gap: calc(var(--tile) / 12);
  }
  .rows > div {
    display: flex;
  }
  .turn {
    animation: turn-over var(--beat);
  }
  @keyframes turn-over {
    from {
      scale: 1 0;
    }
  }
</style>
