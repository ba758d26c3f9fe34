<!-- @component The gallows, the mask and the count of misses, above whatever else the game shows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boardFigure, missesText } from '$lib/core/hangman/figures/board';
  import type { Game } from '$lib/core/hangman/game';
  import { counted } from '$lib/core/prose';
  import { offer } from '$lib/kit/export/exports.svelte';
  import Gallows from './Gallows.svelte';
  import Mask from './Mask.svelte';

  interface Props {
    game: Game;
    /** The number of misses at which the setter wins. It is absent when there is no limit. */
    d?: number;
    /** Whether to show how many words are left, which reveals that the setter has not chosen one. */
    showsWordsLeft?: boolean;
    children?: Snippet;
  }
  const { game, d, showsWordsLeft = true, children }: Props = $props();

  offer(() => ({ name: 'Board', figure: boardFigure(game, d) }));
</script>

<div class="board card stack">
  <div class="top">
    {#if d}<Gallows misses={game.misses} {d} />{/if}
    <div class="stack">
      <Mask {game} />
      <p>
        <strong>{missesText(game.misses, d)}</strong>
        {#if showsWordsLeft}<span class="aside">· {counted(game.words.length, 'word')} left</span>{/if}
      </p>
    </div>
  </div>
  {@render children?.()}
</div>

<style>
  .board {
    flex: none;
    padding: 0.6rem 0.7rem;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 1rem;
  }
  .top .stack {
    flex: 1;
    gap: 0.3rem;
    min-width: 0;
  }
  strong {
    color: var(--miss);
  }
</style>
