<script lang="ts">
  import { secretOf } from '$lib/core/wordle/setters';
  import MarkedWord from '../MarkedWord.svelte';
  import MarkLegend from '../MarkLegend.svelte';
  import Tile from '../Tile.svelte';
  import type { WordlePlay } from '../play/play.svelte';
  import { Slide, type FigureProps } from '$lib/features/slides';

  const { play, step, text }: FigureProps & { play: WordlePlay } = $props();

  const { dictionary: of, match } = $derived(play);
  const [turn] = $derived(match.game.turns);
</script>

{#snippet plain(word: number)}
  <div class="word">
    {#each of.words[word] as symbol, p (p)}<Tile text={of.symbols[symbol]} />{/each}
  </div>
{/snippet}

<Slide>
  {#snippet picture()}
    <div class="card showcase">
      <div class="stack">
        <p class="caption">The secret</p>
        {@render plain(secretOf(match.game, match.secret))}
        <p class="caption">The guess</p>
        {#if step > 0}<MarkedWord {of} {turn} />{:else}{@render plain(turn.guess)}{/if}
        <div class="large"><MarkLegend /></div>
      </div>
    </div>
  {/snippet}
  {@render text()}
</Slide>

<style>
  .card {
    container-type: inline-size;
  }
  .stack {
    --tile: 15cqw;
    gap: 0.8rem;
  }
  .word {
    display: flex;
    gap: calc(var(--tile) / 12);
  }
</style>
