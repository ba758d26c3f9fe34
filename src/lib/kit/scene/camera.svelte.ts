import type cytoscape from 'cytoscape';
import type { Point } from '$lib/core/figure/geometry';
import type { SceneVertex } from '$lib/core/figure/scene';
import { centredOn, confined, endsOfLabel, framing, isInView, type Box, type Viewport } from './viewport';

/** Diameters of a vertex on screen, in pixels. */
export const READABLE_PIXELS = 30;
const FOCUSED_PIXELS = 40;
const MOST_PIXELS = 90;

/** A graph with more vertices than this can be zoomed, however large they are drawn. */
const MOST_SEEN_AT_ONCE = 30;

/** Zoom and pan for one canvas. The drawing itself never changes. */
export class Camera {
  /** The view of the whole drawing. */
  #whole = $state.raw<Viewport>({ zoom: 1, pan: { x: 0, y: 0 } });
  #box: Box = { width: 0, height: 0 };
  viewport = $state.raw(this.#whole);
  isCrowded = $state(false);

  readonly isMagnified = $derived(this.viewport.zoom > this.#whole.zoom);
  /** A drawing that is already readable cannot be zoomed or panned. */
  readonly canZoom = $derived.by(
    () => this.isMagnified || this.isCrowded || this.#size * this.#whole.zoom < READABLE_PIXELS,
  );
  readonly isClosest = $derived.by(() => this.#size * this.viewport.zoom > MOST_PIXELS - 1);

  /** `size` gives the diameter of a plain vertex. */
  constructor(
    private readonly cy: cytoscape.Core,
    private readonly size: () => number,
  ) {
    cy.on('dragpan pinchzoom', () => this.#show({ zoom: cy.zoom(), pan: { ...cy.pan() } }));
  }

  get #size(): number {
    return this.size();
  }
  get #closest(): number {
    return Math.max(this.#whole.zoom, MOST_PIXELS / this.#size);
  }

  /** Makes these vertices the extent of the whole drawing. A view that is zoomed in stays where it is. */
  frame(vertices: readonly SceneVertex[]): void {
    const [isMagnified, size] = [this.isMagnified, this.#size];
    const points = vertices.flatMap((vertex) => endsOfLabel(vertex, size));
    this.isCrowded = vertices.length > MOST_SEEN_AT_ONCE;
    this.#box = { width: this.cy.width(), height: this.cy.height() };
    this.#whole = framing(points, size * 1.9, this.#box);
    this.#show(isMagnified ? this.viewport : this.#whole);
  }

  /** Whether these vertices still fit in the view of the whole drawing, with `radius` to spare. */
  holds(vertices: readonly SceneVertex[], radius: number): boolean {
    return vertices
      .flatMap((vertex) => endsOfLabel(vertex, this.#size))
      .every((point) => isInView(point, radius, this.#whole, this.#box));
  }

  showAll(): void {
    this.#show(this.#whole);
  }

  closeInOn(vertices: readonly SceneVertex[]): void {
    const [box, closest] = [this.#box, FOCUSED_PIXELS / this.#size];
    // Focused vertices are drawn larger, so the margin round them is measured in screen pixels.
    const room = 4 * READABLE_PIXELS;
    const inner = { width: Math.max(room, box.width - room), height: Math.max(room, box.height - room) };
    const least = { width: inner.width / closest, height: inner.height / closest };
    const { zoom, pan } = framing(vertices, 0, inner, least);
    const x = pan.x + (box.width - inner.width) / 2;
    this.#show({ zoom, pan: { x, y: pan.y + (box.height - inner.height) / 2 } });
  }

  /** Brings a point of the drawing into view. */
  reach(point: Point): void {
    if (!isInView(point, this.#size / 2, this.viewport, this.#box))
      this.#show(centredOn(point, this.viewport.zoom, this.#box));
  }

  /** The point `about`, in pixels, stays where it is. */
  zoomBy(factor: number, about: Point = { x: this.#box.width / 2, y: this.#box.height / 2 }): void {
    const { zoom, pan } = this.viewport;
    const by = Math.min(factor, this.#closest / zoom);
    const along = (axis: keyof Point) => about[axis] + (pan[axis] - about[axis]) * by;
    this.#show({ zoom: zoom * by, pan: { x: along('x'), y: along('y') } });
  }

  panBy({ x, y }: Point): void {
    const { zoom, pan } = this.viewport;
    this.#show({ zoom, pan: { x: pan.x + x, y: pan.y + y } });
  }

  #show(wanted: Viewport): void {
    this.viewport = confined(wanted, this.#whole, this.#box);
    this.cy.maxZoom(Math.max(this.#closest, this.viewport.zoom) * 1.001).viewport(this.viewport);
  }
}
