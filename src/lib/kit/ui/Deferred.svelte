<!-- @component A part of a long page, which is drawn after the parts nearer to the window, or at once for printing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { defer } from './deferred';
  import { printing } from './printing.svelte';

  interface Props {
    /** A guess at its height, which keeps the scroll bar about right. */
    height: string;
    children: Snippet;
  }
  const { height, children }: Props = $props();

  let isDue = $state(false);
</script>

{#if isDue || printing.hasBegun}
  {@render children()}
{:else}
  <div style:height {@attach (gap) => defer({ gap, draw: () => (isDue = true) })}></div>
{/if}

<style>
  div {
    /* stylelint-disable-next-line plugin/browser-compat -- Safari anchors its scrolling to nothing anyway */
    overflow-anchor: none;
  }
</style>
