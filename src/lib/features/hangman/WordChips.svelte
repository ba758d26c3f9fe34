<!-- @component All the words of a small dictionary, with those that are ruled out struck through, or a sample of a large one. -->
<script lang="ts">
  import { spell } from '$lib/core/words/dictionary';
  import type { Game } from '$lib/core/hangman/game';
  import { counted } from '$lib/core/prose';
  import { spotlight } from '$lib/kit/ui/spotlight.svelte';
  import { oncePerClick, rovingFocus } from '$lib/kit/ui/keys';

  interface Props {
    game: Pick<Game, 'dictionary' | 'words'>;
    most?: number;
    /** Makes each word a button that guesses it. */
    onguess?: (word: number) => void;
  }
  const { game, most = 12, onguess }: Props = $props();

  const MOST_SHOWN = 30;
  const { dictionary } = $derived(game);
  const shown = $derived.by(() => {
    if (dictionary.words.length <= MOST_SHOWN) return [...dictionary.words.keys()];
    const count = Math.min(most, game.words.length);
    return Array.from({ length: count }, (_, i) => game.words[Math.floor((i * game.words.length) / count)]);
  });

  // A guess removes most of the words, so the keyboard's focus passes to the word that takes the same place.
  let list = $state<HTMLElement>();
  let place = -1;
  const buttons = () => [...(list?.querySelectorAll('button') ?? [])];
  $effect.pre(() => {
    void shown;
    place = buttons().findIndex((button) => button.matches(':focus-visible'));
  });
  $effect(() => {
    if (shown.length > 0 && place >= 0 && !list?.contains(document.activeElement))
      buttons()[Math.min(place, shown.length - 1)].focus({ preventScroll: true });
  });
</script>

<div>
  <p class="caption">
    {counted(game.words.length, 'word')} left{shown.length < game.words.length ? ', such as' : ''}
  </p>

  <ul
    class="row"
    style:font-size="{shown.length > 12 ? 0.95 : 1.25}rem"
    bind:this={list}
    {@attach rovingFocus()}
  >
    {#each shown as w (w)}
      {const text = $derived(spell(dictionary, dictionary.words[w]))}
      {const isLeft = $derived(game.words.includes(w))}
      <li
        class={{ isLeft, lit: spotlight.target.word === w }}
        aria-hidden={!isLeft && !onguess}
        {@attach spotlight.on({ word: w })}
      >
        {#if onguess}
          <button
            aria-label="Guess {text}{isLeft ? '' : ', ruled out'}"
            onclick={oncePerClick(() => onguess(w))}
          >
            {text}
          </button>
        {:else}{text}{/if}
      </li>
    {/each}
  </ul>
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
  button {
    min-height: 1.6rem;
    padding: 0;
    border: none;
    background: none;
    font: inherit;
    text-decoration: inherit;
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
