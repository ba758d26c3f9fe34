import { greatest, least, range } from 'd3-array';
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { Clock } from '../clock.ts';
import { boxAround, clearance, distance, FRAME, type Point } from '../figure/geometry.ts';
import { edgesOf, type Graph } from './graph.ts';

export interface Drawing {
  readonly graph: Graph;
  readonly positions: readonly Point[];
}

/** A larger graph cannot be read on a screen, so only the command takes it. */
export const MAX_DRAWN_VERTICES = 300;

export const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

/** Centres the points and scales them to the frame, keeping their proportions. */
export function fitToFrame(points: readonly Point[]): Point[] {
  const { centre, width, height } = boxAround(points);
  const scale = 1 / (Math.max(width / (2 * FRAME.x), height / (2 * FRAME.y)) || 1);
  return points.map(({ x, y }) => rounded({ x: (x - centre.x) * scale, y: (y - centre.y) * scale }));
}

/** Moving one vertex once takes about as long as this many steps of a search. */
const STEPS_PER_VERTEX = 100;

/** A force-directed drawing. The same graph always gets the same one. It aborts if `withinSeconds` runs out. */
export function layOut(graph: Graph): Drawing {
  const clock = new Clock();
  // d3 gives a node its starting place when its coordinates are NaN.
  const nodes = graph.labels.map(() => ({ x: NaN, y: NaN }));
  const links = edgesOf(graph).map(([source, target]) => ({ source, target }));
  const simulation = forceSimulation(nodes)
    .force('edges', forceLink(links).distance(40))
    .force('repel', forceManyBody().strength(-260))
    .force('x', forceX().strength(0.05))
    .force('y', forceY().strength(0.11))
    .stop();
  const tick = (times: number) => {
    for (let i = 0; i < times; i++) {
      clock.spend(STEPS_PER_VERTEX * nodes.length);
      simulation.tick();
    }
  };
  tick(150);
  // Keeping vertices apart from the start would stop them passing each other to untangle.
  simulation.force('apart', forceCollide(32)).alpha(0.3);
  tick(60);
  return { graph, positions: fitToFrame(nodes) };
}

/** Draws the graph at the positions that a file gives, or lays it out afresh if two vertices would coincide. */
export function drawAt(graph: Graph, given?: readonly Point[]): Drawing {
  const positions = fitToFrame(given ?? []);
  const places = new Set(positions.map(({ x, y }) => `${x} ${y}`));
  return places.size === graph.labels.length ? { graph, positions } : layOut(graph);
}

/** Finds a place for a new vertex, as close to `near` as possible while keeping `room` from the others. */
export function freeSpot(taken: readonly Point[], near: Point = { x: 0, y: 0 }, room = 130): Point {
  const grid = range(-FRAME.x, FRAME.x + 1, 20).flatMap((x) =>
    range(-FRAME.y, FRAME.y + 1, 20).map((y) => ({ x, y })),
  );
  const roomy = [near, ...grid].filter((spot) => clearance(spot, taken) >= room);
  return (
    least(roomy, (spot) => distance(spot, near)) ?? greatest(grid, (spot) => clearance(spot, taken)) ?? near
  );
}
