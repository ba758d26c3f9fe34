<!-- @component Draws a canvas once the reader comes near it. Its parent sets its size, so no text moves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Scene } from '$lib/core/figure/scene';
  import { sceneFigure } from '$lib/core/figure/scene-figure';
  import { offer } from '$lib/kit/export/exports.svelte';
  import StillScene from '$lib/kit/scene/StillScene.svelte';
  import Deferred from '$lib/kit/ui/Deferred.svelte';

  const { scene, children }: { scene?: Scene; children: Snippet<[typeof import('./canvases')]> } = $props();

  // A canvas offers its own picture for export.
  let hasCanvas = $state(false);
  offer(() => (scene && !hasCanvas ? { name: 'Graph', figure: sceneFigure(scene) } : undefined));
</script>

<div class={{ card: !hasCanvas }}>
  <Deferred height="100%" onlyWhenNear>
    {#await import('./canvases') then views}
      <!-- Starting Cytoscape and drawing with it are each slow, so a frame comes between them. -->
      <Deferred height="100%" onlyWhenNear>
        <div {@attach () => void (hasCanvas = true)}>{@render children(views)}</div>
      </Deferred>
    {:catch}
      {#if scene}<StillScene {scene} label="The graph" />{/if}
    {/await}
  </Deferred>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    min-width: 0;
  }
</style>
