<!-- @component A slide's body: a picture, perhaps the words, and a few sentences in large type. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isStill } from '$lib/kit/ui/still';
  import { fitting } from './fit';

  interface Props {
    /** Without one, the text has the whole width. */
    picture?: Snippet;
    words?: Snippet;
    /** Shown above the text, so that a longer sentence cannot move it. */
    board?: Snippet;
    /** Puts the text under the picture, for a picture that is much wider than it is high. */
    isWide?: boolean;
    children: Snippet;
  }
  const { picture, words, board, isWide, children }: Props = $props();

  let overflows = $state(false);
</script>

<div class={['slide', { live: !isStill(), wide: isWide, plain: !picture }]}>
  {#if picture}<div class="picture stack">{@render picture()}</div>{/if}
  {#if words}<div class="words stack">{@render words()}</div>{/if}
  <div class={['side', 'stack', { overflows }]} {@attach fitting((does) => (overflows = does))}>
    {@render board?.()}
    <div class="text" aria-live="polite" aria-atomic="true">{@render children()}</div>
  </div>
  {#if overflows}
    <p class="mistake fault">This text does not fit. Divide it with “::step clear”, or into two slides.</p>
  {/if}
</div>

<style>
  .slide {
    --least-text: 1.25rem;
    --least-tile: 1.25rem;
    --largest-tile: 2.9rem;
    position: relative;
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
    justify-content: var(--side-place, start);
    gap: 0.9rem;
    width: var(--side-width, 28rem);
    font-size: var(--least-text);
  }
  .plain .side {
    --text-size: 2rem;
    flex: 1;
  }
  .overflows {
    overflow: auto;
  }
  .mistake {
    position: absolute;
    inset: auto 0 0 auto;
  }
  .wide {
    display: grid;
    grid-template: minmax(0, 1fr) var(--side-height) / minmax(0, 1fr) auto;
    row-gap: 0.3rem;
  }
  .wide .words {
    grid-area: 1 / 2 / 3;
    max-width: none;
  }
  .wide .side {
    width: auto;
  }
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--text-gap, 0.7em);
    font-size: calc(var(--text-size, 1.75rem) * var(--fit, 1));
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
  .slide .text :global(.aside) {
    font-size: calc(max(var(--least-text), 0.72em) * var(--fit, 1));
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
      --largest-tile: 2.5rem;
      display: flex;
      flex-direction: column;
      gap: 0.7rem;
    }
    .live .picture {
      flex: none;
      min-height: min(85vw, 55vh);
    }
    .live .side {
      --text-size: 1.2rem;
      flex: none;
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
