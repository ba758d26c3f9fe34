<script lang="ts">
  import { secretOf } from '$lib/core/wordle/setters';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import MarkedWord from '../MarkedWord.svelte';
  import MarkLegend from '../MarkLegend.svelte';
  import Tile from '../Tile.svelte';
  import Ask from '$lib/kit/slides/Ask.svelte';
  import type { SlideProps } from '$lib/kit/slides/entry';
  import type { WordlePlay } from '../play/play.svelte';
  import Slide from '$lib/kit/slides/Slide.svelte';

  const { play, step }: SlideProps & { play: WordlePlay } = $props();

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
  <p>In Wordle a guess is a whole word, and <Maths tex="W" /> counts guesses, not misses.</p>
  {#if step > 0}
    <p>
      A letter in the right position is green. One that the secret has elsewhere is yellow, and the rest are
      grey.
    </p>
    <p>Each letter of the secret colours only one tile: greens first, then yellows from the left.</p>
  {:else}
    <Ask>Which colour does each tile get?</Ask>
  {/if}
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
