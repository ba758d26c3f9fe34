<!-- @component A slide's body: a picture, perhaps the words, and a few sentences in large type. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isStill } from '../ui/still';

  interface Props {
    picture: Snippet;
    words?: Snippet;
    /** Shown above the text, so that a longer sentence cannot move it. */
    board?: Snippet;
    children: Snippet;
  }
  const { picture, words, board, children }: Props = $props();
</script>

<div class={['slide', { live: !isStill() }]}>
  <div class="picture stack">{@render picture()}</div>
  {#if words}<div class="words stack">{@render words()}</div>{/if}
  <div class="side stack">
    {@render board?.()}
    <div class="text" aria-live="polite" aria-atomic="true">{@render children()}</div>
  </div>
</div>

<style>
  .slide {
    --least-text: 1.25rem;
    --least-tile: 1.25rem;
    --largest-tile: 2.9rem;
    display: flex;
    flex: 1;
    gap: 1.2rem;
    min-height: 0;
  }
  .stack {
    position: relative;
    min-width: 0;
    min-height: 0;
  }
  .picture {
    flex: 1;
  }
  .words {
    --table-width: 22.5rem;
    max-width: var(--words-width, 30%);
  }
  .side {
    gap: 0.9rem;
    width: var(--side-width, 28rem);
    font-size: var(--least-text);
  }
  .text {
    display: grid;
    gap: 0.7em;
    font-size: var(--text-size, 1.75rem);
    line-height: 1.3;
  }
  .text :global(h2) {
    font-size: 1.12em;
  }
  /* Legends and labels must be read from the back row too. */
  .slide :global(:is(.aside, .caption):not(.large *)) {
    font-size: var(--least-text);
    letter-spacing: 0;
    text-transform: none;
  }
  .slide :global(.badge) {
    font-size: calc(0.75 * var(--least-text));
  }
  /* Enlarges components that were designed for a page to the size of a slide. */
  .slide :global(.large) {
    zoom: var(--zoom, 1.5);
  }
  /* A picture that fills its area uses `scale` instead, since Firefox 115 has no `zoom` and WebKit does not zoom rems. */
  .slide .picture > :global(.large) {
    position: absolute;
    width: calc(100% / var(--zoom, 1.5));
    height: calc(100% / var(--zoom, 1.5));
    zoom: 1;
    scale: var(--zoom, 1.5);
    transform-origin: 0 0;
  }
  @media (width < 60rem) {
    .live {
      --least-text: 0.95rem;
      --text-size: 1.2rem;
      --largest-tile: 2.5rem;
      flex-direction: column;
      gap: 0.7rem;
    }
    .live .picture {
      flex: none;
      min-height: min(85vw, 55vh);
    }
    .live .side {
      width: auto;
    }
    .live .words {
      order: 1;
      max-width: none;
    }
    .live :global(.large) {
      zoom: 1;
    }
    .live .picture > :global(.large) {
      position: static;
      width: auto;
      height: auto;
      scale: none;
    }
  }
</style>
