import { extent, greatest, least, quantile, range } from 'd3-array';
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { edgesOf, type Graph } from './graph.ts';

/** In drawing units, y pointing down. A unit is about a pixel on a 1280×720 screen. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Drawing {
  readonly graph: Graph;
  readonly positions: readonly Point[];
}

/** Half the width and height of the area that drawings are made to fill, about the origin. */
export const FRAME = { x: 360, y: 240 };

/** Larger graphs are for the command: they cannot be read on a screen. */
export const MAX_DRAWN_VERTICES = 300;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

export function boxAround(points: readonly Point[]): { centre: Point; width: number; height: number } {
  const [left = 0, right = 0] = extent(points, (p) => p.x);
  const [top = 0, bottom = 0] = extent(points, (p) => p.y);
  const centre = between({ x: left, y: top }, { x: right, y: bottom });
  return { centre, width: right - left, height: bottom - top };
}

/** Centres the points and scales them to the frame, keeping their proportions. */
export function fitToFrame(points: readonly Point[]): Point[] {
  const { centre, width, height } = boxAround(points);
  const scale = 1 / (Math.max(width / (2 * FRAME.x), height / (2 * FRAME.y)) || 1);
  return points.map(({ x, y }) => rounded({ x: (x - centre.x) * scale, y: (y - centre.y) * scale }));
}

/** A force-directed drawing. The same graph always gets the same one. */
export function layOut(graph: Graph): Drawing {
  // d3 gives a node its starting place when its coordinates are NaN.
  const nodes = graph.labels.map(() => ({ x: NaN, y: NaN }));
  const links = edgesOf(graph).map(([source, target]) => ({ source, target }));
  const simulation = forceSimulation(nodes)
    .force('edges', forceLink(links).distance(40))
    .force('repel', forceManyBody().strength(-260))
    .force('x', forceX().strength(0.05))
    .force('y', forceY().strength(0.11))
    .stop()
    .tick(150);
  // Keeping vertices apart from the start would stop them passing each other to untangle.
  simulation.force('apart', forceCollide(32)).alpha(0.3).tick(60);
  return { graph, positions: fitToFrame(nodes) };
}

/** The graph where a file puts it, unless that would hide one vertex under another. */
export function drawAt(graph: Graph, given?: readonly Point[]): Drawing {
  const positions = fitToFrame(given ?? []);
  const places = new Set(positions.map(({ x, y }) => `${x} ${y}`));
  return places.size === graph.labels.length ? { graph, positions } : layOut(graph);
}

const clearance = (point: Point, others: readonly Point[]): number =>
  Math.min(...others.map((other) => distance(point, other)));

/** A roomy place for a new vertex, as near as may be to `near`. */
export function freeSpot(taken: readonly Point[], near: Point = { x: 0, y: 0 }, room = 130): Point {
  const grid = range(-FRAME.x, FRAME.x + 1, 20).flatMap((x) =>
    range(-FRAME.y, FRAME.y + 1, 20).map((y) => ({ x, y })),
  );
  const roomy = [near, ...grid].filter((spot) => clearance(spot, taken) >= room);
  return (
    least(roomy, (spot) => distance(spot, near)) ?? greatest(grid, (spot) => clearance(spot, taken)) ?? near
  );
}

/** The largest diameter at which nearly all of these vertices stay apart. */
export function vertexDiameter(points: readonly Point[]): number {
  const gaps = points.map((point, i) => clearance(point, points.toSpliced(i, 1)));
  const gap = points.length > 1 ? (quantile(gaps, 0.15) ?? Infinity) : Infinity;
  return Math.max(14, Math.min(52, gap * 0.78));
}
