<!-- @component A scene drawn by Cytoscape, under a layer of real buttons for keyboards and screen readers. -->
<script lang="ts">
  import type cytoscape from 'cytoscape';
  import { max } from 'd3-array';
  import { untrack, type Snippet } from 'svelte';
  import { neighbourhoodOf, type Ends, type Scene } from '$lib/core/figure/scene';
  import { sceneFigure } from '$lib/core/figure/scene-figure';
  import type { Point } from '$lib/core/figure/geometry';
  import { sceneDiameter } from '$lib/core/figure/vertex-size';
  import { measuresOf } from '$lib/core/figure/vertex-text';
  import { offer } from '../export/exports.svelte';
  import { spotlight } from '../ui/spotlight.svelte';
  import { theme } from '../ui/theme.svelte';
  import { beat } from '../ui/motion';
  import { isStill } from '../ui/still';
  import { Camera, READABLE_PIXELS } from './camera.svelte';
  import { canvasStyle } from './canvas-style';
  import { followGestures, followKey } from './gestures';
  import { litParts } from './lit';
  import { isBig, SceneView } from './scene-view';
  import StillScene from './StillScene.svelte';
  import VertexLayer from './VertexLayer.svelte';
  import ZoomControls from './ZoomControls.svelte';

  interface Props {
    scene: Scene;
    label?: string;
    /** When this changes, the picture is fitted to the screen again. Otherwise the view stays where it is. */
    edition: unknown;
    /** Whether vertices glide to new places. They do between steps, but not in an editor. */
    glide?: boolean;
    /** The game that is played on the picture. A big picture marks its last guess, and can follow it. */
    game?: { readonly turns: readonly { readonly guess: number }[] };
    onvertex?: (v: number, extend: boolean) => void;
    onedge?: (edge: Ends, extend: boolean) => void;
    onbackground?: (at: Point) => void;
    onmove?: (v: number, to: Point) => void;
    /** A legend or a hint, along the bottom. */
    children?: Snippet;
  }
  const {
    scene,
    label = 'The graph',
    edition,
    glide,
    game,
    onvertex,
    onedge,
    onbackground,
    onmove,
    children,
  }: Props = $props();

  let view = $state.raw<SceneView>();
  let camera = $state.raw<Camera>();
  let dragged = $state.raw<Point & { id: string }>();
  let wantsFocus = $state(false);

  const visible = $derived(scene.vertices.filter((vertex) => vertex.role !== 'twin'));
  const parts = $derived([...scene.vertices, ...scene.links]);
  // The size of the vertices depends only on these, so that dragging one near another does not resize them all.
  const sizedFor = $derived(`${edition} ${visible.length} ${max(visible, (v) => measuresOf(v).width)}`);
  const size = $derived.by(() => (void sizedFor, untrack(() => sceneDiameter(visible))));
  const duration = $derived(isBig(scene) ? 0 : beat());

  const canFocus = $derived(game !== undefined && camera?.isCrowded);
  const isFocused = $derived(canFocus ? wantsFocus : undefined);
  const lastGuess = $derived(canFocus ? game?.turns.at(-1)?.guess : undefined);
  const near = $derived(lastGuess === undefined ? undefined : neighbourhoodOf(scene, lastGuess));
  const focused = $derived(isFocused && near?.vertices.length ? near : undefined);

  export const locate = (id: string) => view?.locate(id);

  function focus(on: boolean) {
    wantsFocus = on;
    if (!on) camera?.showAll();
  }

  function listen(cy: cytoscape.Core) {
    const extend = ({ originalEvent }: cytoscape.EventObject) => originalEvent.shiftKey;
    cy.on('tap', (event) => {
      if (event.target === cy) onbackground?.(event.position);
      else if (event.target.isNode()) onvertex?.(event.target.data('vertex'), extend(event));
      else onedge?.(event.target.data('ends'), extend(event));
    });
    cy.on('drag', 'node', ({ target }) => (dragged = { ...target.position(), id: target.id() }));
    cy.on('dragfree', 'node', ({ target }) => {
      dragged = undefined;
      onmove?.(target.data('vertex'), target.position());
    });
    cy.on('mouseover', 'node, edge', ({ target }) => {
      const { symbol, word } = parts.find(({ id }) => id === target.id()) ?? {};
      spotlight.target = { symbol, word, arc: target.data('ends') };
    });
    cy.on('mouseout', () => (spotlight.target = {}));
  }

  function mount(container: HTMLElement) {
    view = new SceneView(container);
    const { cy } = view;
    camera = new Camera(cy, () => size);
    listen(cy);
    followGestures(container.parentElement as HTMLElement, cy, camera);
    const observer = new ResizeObserver(() => {
      cy.resize();
      camera?.frame(visible);
      if (focused) camera?.closeInOn(focused.vertices);
    });
    observer.observe(container);
    // Cytoscape caches its container's position, so clicks would miss after the page has shifted.
    const forgetPlace = () => cy.resize();
    container.addEventListener('pointerdown', forgetPlace, { capture: true });
    container.addEventListener('pointerenter', forgetPlace);
    return () => {
      observer.disconnect();
      cy.destroy();
    };
  }

  // A big picture waits a frame, so that the rest of the page appears first.
  let isDue = $state(untrack(() => !isBig(scene)));
  $effect(() => void requestAnimationFrame(() => setTimeout(() => (isDue = true))));

  // A canvas does not redraw by itself when a font arrives.
  let hasFont = $state(false);
  document.fonts.load('700 1em "Atkinson Hyperlegible Mono Variable"').then(() => (hasFont = true));

  const style = $derived.by(() => {
    const container = view?.cy.container();
    void theme.dark;
    return container && hasFont ? canvasStyle(container, size, duration) : undefined;
  });

  let framed: { edition: unknown } | undefined;
  $effect(() => {
    if (!view || !style) return;
    view.cy.autoungrabify(!onmove);
    view.dress(style, scene);
    view.show(scene, glide ? duration * 1.6 : 0, onmove !== undefined);
    const before = framed;
    framed = { edition };
    untrack(() => {
      if (before?.edition !== edition) camera?.showAll();
      // In an editor a vertex may touch the border, because fitting the picture again would move all the others.
      const hasStrayed = !camera?.holds(visible, glide ? size * 0.7 : 0);
      if (!before || before.edition !== edition || hasStrayed) camera?.frame(visible);
    });
  });

  $effect(() => {
    if (!view) return;
    const nearParts = near ? [...near.vertices, ...near.links] : [];
    view.mark('near', nearParts);
    view.mark('far', focused ? parts.filter((part) => !nearParts.includes(part)) : []);
  });

  $effect(() => {
    if (focused) untrack(() => camera?.closeInOn(focused.vertices));
    else if (isFocused) untrack(() => camera?.showAll());
  });

  $effect(() => {
    view?.enlargeNear(focused && camera ? READABLE_PIXELS / (size * camera.viewport.zoom) : 1);
  });

  $effect(() => view?.mark('lit', litParts(scene, spotlight.target)));

  const isPointing = $derived(
    (onvertex && spotlight.target.symbol !== undefined) || (onedge && spotlight.target.arc !== undefined),
  );

  offer(() => (visible.length > 0 ? { name: 'Graph', figure: sceneFigure(scene) } : undefined));
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from the buttons inside) -->
<div
  class="frame card"
  role="group"
  aria-label={label}
  onkeydown={(event) => camera && followKey(event, camera)}
>
  {#if isStill()}
    <StillScene {scene} {label} />
  {:else}
    {#if camera?.canZoom}<ZoomControls {camera} {isFocused} onfocus={focus} />{/if}
    <div class={['area', { zoomable: camera?.canZoom, magnified: camera?.isMagnified }]}>
      <div
        class={['canvas', { pointing: isPointing }]}
        aria-hidden="true"
        onpointerleave={() => (spotlight.target = {})}
        {@attach isDue && ((container) => untrack(() => mount(container)))}
      ></div>
      {#if camera}
        <VertexLayer
          {scene}
          viewport={camera.viewport}
          {size}
          {dragged}
          {onvertex}
          {onmove}
          onreach={(vertex) => camera?.reach(vertex)}
        />
      {/if}
    </div>
  {/if}
  <div class="foot aside">{@render children?.()}</div>
</div>

<style>
  .frame {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0;
  }
  .area {
    position: relative;
    flex: 1;
    overflow: clip;
  }
  .canvas {
    position: absolute !important;
    inset: 0;
  }
  .zoomable {
    touch-action: pan-x pan-y;
  }
  .magnified {
    cursor: grab;
    touch-action: none;
  }
  .pointing {
    cursor: pointer;
  }
  .foot {
    padding: 0 var(--gap) 0.45rem;
    text-align: center;
  }
</style>
