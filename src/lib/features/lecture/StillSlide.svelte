<!-- @component A slide at a smaller scale, which cannot be interacted with. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { holdStill } from '$lib/kit/ui/still';
  import SlideFrame from './SlideFrame.svelte';

  const { scale, ...shown }: ComponentProps<typeof SlideFrame> & { scale: number } = $props();

  holdStill();
</script>

<!-- The theme is light, because the slide may be printed. -->
<div class="window" data-theme="light" style:--scale={scale}>
  <div inert><SlideFrame {...shown} /></div>
</div>

<style>
  .window {
    flex: none;
    width: calc(80rem * var(--scale));
    height: calc(45rem * var(--scale));
    overflow: clip;
    contain: strict;
    border: var(--frame-width, 1px) solid var(--rule);
    border-radius: 0.3rem;
    background: var(--paper);
    color: var(--ink);
    font: 1rem / 1.38 var(--text);
    text-align: left;
    print-color-adjust: exact;
  }
  [inert] {
    --table-height: 33rem;
    --title-size: 2.3rem;
    display: flex;
    flex-direction: column;
    width: 80rem;
    height: 45rem;
    padding: 1.3rem 1.4rem 1.9rem;
    scale: var(--scale);
    transform-origin: 0 0;
  }
  /* Animations are turned off, since printing would catch them at their first frame. */
  [inert] :global(*) {
    animation: none !important;
  }
  [inert] :global(.unprinted) {
    display: none;
  }
</style>
