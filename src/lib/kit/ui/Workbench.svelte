<!-- @component A picture with its controls, the words beside it, and the narration. It fills the screen and no more. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { revealWhen } from './reveal.svelte';

  interface Props {
    toolbar?: Snippet;
    picture: Snippet;
    controls?: Snippet;
    words?: Snippet;
    /** Shown above the text, so that a longer sentence cannot move it. */
    board?: Snippet;
    narration: Snippet;
    /** Whether the narration gives the result of a game that has just ended. A phone then scrolls to it. */
    showsResult?: boolean;
    children?: Snippet;
  }
  const {
    toolbar,
    picture,
    controls,
    words,
    board,
    narration,
    showsResult = false,
    children,
  }: Props = $props();
</script>

<div class="workbench">
  <div class="stage">
    {#if toolbar}<div class="row">{@render toolbar()}</div>{/if}
    <div class="picture">{@render picture()}</div>
    {#if controls}<div>{@render controls()}</div>{/if}
  </div>
  {#if words}<div class="words">{@render words()}</div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
  <section class="side" tabindex="0" aria-label="Explanation">
    {@render board?.()}
    <div
      class="narration"
      aria-live="polite"
      aria-atomic="true"
      {@attach revealWhen(() => showsResult, '.workbench')}
    >
      {@render narration()}
    </div>
    {@render children?.()}
  </section>
</div>

<style>
  .workbench {
    display: flex;
    flex: 1;
    gap: var(--gap);
    min-height: 0;
  }
  .stage,
  .side,
  .words,
  .picture {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    min-width: 0;
    min-height: 0;
  }
  .stage,
  .picture {
    flex: 1;
  }
  .words {
    max-width: 30%;
  }
  .side {
    position: relative;
    width: var(--side-width, 24.5rem);
    padding: 0.25rem 0.3rem 0.25rem 0.4rem;
    overflow-y: auto;
  }
  .narration {
    flex: none;
    font-size: var(--narration-size, 1.1rem);
    scroll-margin-block: 1rem;
  }
  .narration :global(p) {
    margin-top: 0.35rem;
  }

  @media (width < 60rem) {
    .workbench {
      flex-direction: column;
    }
    .stage {
      flex: none;
    }
    .picture {
      flex: none;
      min-height: min(92vw, 62vh);
    }
    .side {
      width: auto;
      overflow: visible;
    }
    .words {
      order: 1;
      max-width: none;
    }
  }
</style>
