/** Which part of a drawing is on screen. A point p is drawn at p · zoom + pan. */
import { boxAround, FRAME, type Point } from '$lib/core/figure/geometry';
import type { SceneVertex } from '$lib/core/figure/scene';
import { measuresOf } from '$lib/core/figure/vertex-text';

export interface Viewport {
  readonly zoom: number;
  readonly pan: Point;
}

export interface Box {
  readonly width: number;
  readonly height: number;
}

/** The two ends of a vertex's label, less the radius of a plain vertex of diameter `size`. */
export function endsOfLabel(vertex: SceneVertex, size: number): Point[] {
  const overhang = ((measuresOf(vertex).width - 1) * size) / 2;
  return [-overhang, overhang].map((dx) => ({ x: vertex.x + dx, y: vertex.y }));
}

export const onScreen = ({ x, y }: Point, { zoom, pan }: Viewport): Point => ({
  x: x * zoom + pan.x,
  y: y * zoom + pan.y,
});

export const centredOn = ({ x, y }: Point, zoom: number, box: Box): Viewport => ({
  zoom,
  pan: { x: box.width / 2 - x * zoom, y: box.height / 2 - y * zoom },
});

/**
 * The view that shows the points with a `margin`. It covers at least the area `least`, so a small drawing
 * is not blown up.
 */
export function framing(
  points: readonly Point[],
  margin: number,
  box: Box,
  least: Box = { width: FRAME.y * 2, height: FRAME.y * 1.6 },
): Viewport {
  const { centre, width, height } = boxAround(points);
  // A drawing that is wider than the frame is not small, however flat it is.
  const leastHeight = width > Math.max(2 * FRAME.x + margin, least.width) ? 0 : least.height;
  const zoom = Math.min(
    box.width / (Math.max(width, least.width) + margin),
    box.height / (Math.max(height, leastHeight) + margin),
  );
  return centredOn(centre, zoom, box);
}

export function isInView(point: Point, radius: number, viewport: Viewport, { width, height }: Box): boolean {
  const { x, y } = onScreen(point, viewport);
  return Math.min(x, y, width - x, height - y) >= radius * viewport.zoom;
}

/**
 * Limits a view so that the drawing stays in sight. It zooms out no further than `whole`, and pans no
 * further than its edge.
 */
export function confined(wanted: Viewport, whole: Viewport, box: Box): Viewport {
  const magnification = wanted.zoom / whole.zoom;
  if (magnification < 1.001) return whole;
  const along = (axis: keyof Point, length: number) => {
    const start = whole.pan[axis] * magnification;
    const slack = (Math.min(1, magnification - 1) * length) / 2;
    return Math.max(start + length * (1 - magnification) - slack, Math.min(start + slack, wanted.pan[axis]));
  };
  return { zoom: wanted.zoom, pan: { x: along('x', box.width), y: along('y', box.height) } };
}
