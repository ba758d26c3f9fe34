<!-- @component A slide's graph. A canvas draws nothing while hidden or printing, so a still slide gets the same scene as SVG. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Scene } from '$lib/core/figures/scene';
  import { sceneFigure } from '$lib/core/figures/scene-figure';
  import { formatSvg } from '$lib/core/figures/svg';
  import GraphCanvas from '../graph/GraphCanvas.svelte';
  import { isStill } from './still';

  interface Props {
    scene: Scene;
    edition: unknown;
    glide?: boolean;
    onvertex?: (v: number) => void;
    children?: Snippet;
  }
  const { scene, children, ...rest }: Props = $props();

  let canvas = $state<GraphCanvas>();
  export const locate = (id: string) => canvas?.locate(id);
</script>

{#if isStill()}
  <div class="card stack">
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- formatSvg escapes labels; an <img> would load too late to print -->
    {@html formatSvg(sceneFigure(scene), 'The graph')}
    <div class="aside">{@render children?.()}</div>
  </div>
{:else}
  <GraphCanvas bind:this={canvas} {scene} label="The graph" {children} {...rest} />
{/if}

<style>
  .card {
    flex: 1;
    min-height: 0;
  }
  .card :global(svg) {
    flex: 1;
    width: 100%;
    min-height: 0;
  }
</style>
