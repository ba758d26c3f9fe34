<!-- @component A small dictionary whole, with the words that are ruled out struck through. -->
<script lang="ts">
  import { spell } from '$lib/core/hangman/dictionary';
  import type { Game } from '$lib/core/hangman/game';
  import { counted } from '$lib/core/prose';
  import { spotlight } from '$lib/state/spotlight.svelte';
  import Names from './Names.svelte';

  const { game }: { game: Game } = $props();

  const MOST_SHOWN = 30;
  const { dictionary } = $derived(game);
</script>

<div>
  <p class="caption">{counted(game.words.length, 'word')} left</p>
  {#if dictionary.words.length > MOST_SHOWN}
    <p><Names of={dictionary} words={game.words} most={9} /></p>
  {:else}
    <ul class="row" style:font-size="{dictionary.words.length > 12 ? 0.95 : 1.25}rem">
      {#each dictionary.words as word, w (w)}
        {const isLeft = $derived(game.words.includes(w))}
        <li
          class={{ isLeft, lit: spotlight.target.word === w }}
          aria-hidden={!isLeft}
          {@attach spotlight.on({ word: w })}
        >
          {spell(dictionary, word)}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  ul {
    gap: 0.25rem;
    margin-top: 0.2rem;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0 0.3em;
    border: 1px solid transparent;
    border-radius: 0.3em;
    color: var(--muted);
    font-family: var(--mono);
    text-decoration: line-through 2px var(--miss);
    transition: background var(--beat);
  }
  .isLeft {
    border-color: var(--stroke);
    background: var(--shade);
    color: var(--ink);
    font-weight: 700;
    text-decoration: none;
  }
  .lit {
    background: var(--spot);
    color: var(--ink);
  }
</style>
