<!-- @component A scene as live SVG, for a graph that needs no zooming or dragging. Cytoscape is far slower to start. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Shape } from '$lib/core/figure/figure';
  import type { Scene } from '$lib/core/figure/scene';
  import { drawnScene, sceneFigure } from '$lib/core/figure/scene-figure';
  import { svgElementOf } from '$lib/core/figure/svg';
  import { offer } from '../export/exports.svelte';
  import { spotlight } from '../ui/spotlight.svelte';
  import { litParts } from './lit';
  import VertexLayer from './VertexLayer.svelte';
  import { endsOfLabel, framing } from './viewport';

  interface Props {
    scene: Scene;
    onvertex?: (v: number) => void;
    /** A legend or a hint. */
    children?: Snippet;
  }
  const { scene, onvertex, children }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const { size, links, vertices } = $derived(drawnScene(scene));
  const extent = $derived(vertices.flatMap(({ part }) => endsOfLabel(part, size)));
  const viewport = $derived(framing(extent, size * 1.9, { width, height }));
  const lit = $derived(new Set(litParts(scene, spotlight.target).map(({ id }) => id)));

  offer(() => ({ name: 'Graph', figure: sceneFigure(scene) }));
</script>

{#snippet draw(shapes: readonly Shape[])}
  {#each shapes as shape, i (i)}
    {const { name, attributes, text } = $derived(svgElementOf(shape, (colour) => `var(--${colour})`))}
    <svelte:element this={name} xmlns="http://www.w3.org/2000/svg" {...attributes}>{text}</svelte:element>
  {/each}
{/snippet}

{#snippet halo(outline: Shape)}
  {#if outline.kind !== 'text'}
    {@render draw([{ ...outline, stroke: 'spot', strokeWidth: size * 0.36, dashes: [], opacity: 1 }])}
  {/if}
{/snippet}

<div class="frame card" role="group" aria-label="The graph">
  <div class={['area', { picks: onvertex }]} bind:clientWidth={width} bind:clientHeight={height}>
    <svg aria-hidden="true">
      <g transform="translate({viewport.pan.x} {viewport.pan.y}) scale({viewport.zoom})">
        {#each links as { part, shapes } (part.id)}
          {#if lit.has(part.id)}{@render halo(shapes[0])}{/if}
          <g {@attach spotlight.on({ symbol: part.symbol, word: part.word, arc: part.ends })}>
            {@render draw(shapes)}
          </g>
        {/each}
        {#each vertices as { part, shapes } (part.id)}
          {#if lit.has(part.id)}{@render halo(shapes[0])}{/if}
          <!-- A long label is wider than its vertex's button. -->
          <g role="presentation" class={['vertex', part.role]} onclick={() => onvertex?.(part.vertex)}>
            {@render draw(shapes)}
          </g>
        {/each}
      </g>
    </svg>
    <VertexLayer {scene} {viewport} {size} {onvertex} />
  </div>
  <div class="foot aside">{@render children?.()}</div>
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 0;
  }
  .area {
    position: relative;
    flex: 1;
    /* Room for the badge of the topmost vertex. */
    margin-top: 0.5rem;
  }
  .area :global(button) {
    cursor: inherit;
    pointer-events: auto;
  }
  .picks :global(:is(button, .vertex)) {
    cursor: pointer;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  svg :global(text) {
    font-family: var(--mono);
  }
  .survivor :global(text) {
    fill: var(--on-hit);
  }
  .vertex :global(*) {
    transition:
      fill var(--beat),
      stroke var(--beat);
  }
  .foot {
    padding: 0 var(--gap) 0.45rem;
    text-align: center;
  }
</style>
