<!-- @component The canvas's DOM equivalent: a button over each vertex, which also carries its badge. -->
<script lang="ts">
  import type { Scene, SceneVertex } from '$lib/core/figure/scene';
  import type { Point } from '$lib/core/figure/geometry';
  import { listed } from '$lib/core/prose';
  import { spotlight } from '../ui/spotlight.svelte';
  import { ARROWS, rovingFocus } from '../ui/keys';
  import { onScreen, type Viewport } from './viewport';

  interface Props {
    scene: Scene;
    viewport: Viewport;
    size: number;
    dragged?: Point & { id: string };
    onvertex?: (v: number, extend: boolean) => void;
    onmove?: (v: number, to: Point) => void;
    onreach?: (vertex: SceneVertex) => void;
  }
  const { scene, viewport, size, dragged, onvertex, onmove, onreach }: Props = $props();

  const nameOf = ({ label, sign }: SceneVertex) => label + (sign ?? '');
  const names = $derived(Object.fromEntries(scene.vertices.map((vertex) => [vertex.id, nameOf(vertex)])));
  const neighbours = $derived.by(() => {
    const byId: Record<string, string[] | undefined> = {};
    for (const { source, target } of scene.links) {
      (byId[source] ??= []).push(names[target]);
      (byId[target] ??= []).push(names[source]);
    }
    return byId;
  });

  function describe(vertex: SceneVertex): string {
    const joined = neighbours[vertex.id] ?? [];
    const edges = joined.length > 0 ? `joined to ${listed(joined)}` : 'no edges';
    return [`Vertex ${nameOf(vertex)}`, vertex.description, edges].filter(Boolean).join(', ');
  }

  const NUDGE = 20;

  function nudge(event: KeyboardEvent, { vertex, x, y }: SceneVertex) {
    const by = ARROWS[event.key];
    if (!by || !event.shiftKey || !onmove) return;
    event.preventDefault();
    onmove(vertex, { x: x + by.x * NUDGE, y: y + by.y * NUDGE });
  }
</script>

<div class="layer" style:--size="{size * viewport.zoom}px" {@attach rovingFocus()}>
  {#each scene.vertices.filter(({ role }) => role !== 'twin') as vertex (vertex.id)}
    {const { x, y } = $derived(onScreen(dragged?.id === vertex.id ? dragged : vertex, viewport))}
    {const { symbol, word } = $derived(vertex)}
    <button
      class={vertex.role}
      data-vertex={vertex.vertex}
      aria-label={describe(vertex)}
      style:--x="{x}px"
      style:top="{y}px"
      onclick={(event) => onvertex?.(vertex.vertex, event.shiftKey)}
      onkeydown={(event) => nudge(event, vertex)}
      onfocus={() => onreach?.(vertex)}
      {@attach spotlight.on({ symbol, word })}
    >
      {#if vertex.badge}<span class="badge" aria-hidden="true">{vertex.badge}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .layer {
    position: absolute;
    inset: 0;
    container-type: size;
    pointer-events: none;
  }
  button {
    position: absolute;
    left: var(--x);
    width: var(--size);
    height: var(--size);
    min-height: 0;
    padding: 0;
    border: none;
    border-radius: 50%;
    outline-offset: 5px;
    background: none;
    translate: -50% -50%;
  }
  .badge {
    position: absolute;
    bottom: 72%;
    left: 72%;
    /* Slides left where it would leave the picture, but stays with its vertex. */
    translate: clamp(-100%, 100cqw - var(--x) - 0.3 * var(--size) - 100%, 0px);
    min-width: 1.4em;
    padding: 0 0.3em;
    border: 1.5px solid;
    border-radius: 1em;
    background: var(--card);
    font: 700 max(0.62rem, var(--size) * 0.29) / 1.25 var(--text);
    white-space: nowrap;
  }
  .chosen .badge {
    color: var(--miss);
  }
  .faulty .badge {
    color: var(--fault);
  }
</style>
