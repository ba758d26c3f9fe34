<!-- @component The zoom buttons of a picture that is too large to read all at once. -->
<script lang="ts">
  import Focus from '@lucide/svelte/icons/focus';
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Camera } from './camera.svelte';
  import { ZOOM_STEP } from './gestures';

  interface Props {
    camera: Camera;
    /** Absent where there is nothing to focus on. */
    isFocused?: boolean;
    onfocus: (isFocused: boolean) => void;
  }
  const { camera, isFocused, onfocus }: Props = $props();
</script>

<div class="row unprinted">
  {#if isFocused !== undefined}
    <button class="focus" aria-pressed={isFocused} onclick={() => onfocus(!isFocused)}>
      <Focus /> Follow the last guess
    </button>
  {/if}
  <button
    aria-label="Zoom in"
    title="Zoom in (+). Then drag, or press Shift and an arrow, to look around."
    aria-disabled={camera.isClosest}
    onclick={() => camera.zoomBy(ZOOM_STEP)}
  >
    <ZoomIn />
  </button>
  <button
    aria-label="Zoom out"
    title="Zoom out (−)"
    aria-disabled={!camera.isMagnified}
    onclick={() => camera.zoomBy(1 / ZOOM_STEP)}
  >
    <ZoomOut />
  </button>
  <button
    aria-label="Show the whole picture"
    title="Show the whole picture (0)"
    aria-disabled={!camera.isMagnified && !isFocused}
    onclick={() => onfocus(false)}
  >
    <Maximize />
  </button>
</div>

<style>
  .row {
    position: absolute;
    inset: 0.3rem 0.3rem auto;
    z-index: 1;
    justify-content: end;
    gap: 0.2rem;
    pointer-events: none;
  }
  button {
    padding-inline: 0.5rem;
    font-size: 0.9rem;
    pointer-events: auto;
  }
  .focus {
    margin-right: auto;
  }
  /* On a phone the picture has no free corner for the buttons. */
  @media (width < 60rem) {
    .row {
      position: static;
      padding: 0.3rem 0.3rem 0;
    }
  }
</style>
