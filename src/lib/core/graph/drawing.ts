import { greatest, least, range } from 'd3-array';
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { Clock } from '../clock.ts';
import { boxAround, clearance, distance, FRAME, type Point } from '../figure/geometry.ts';
import { clearEdges } from './clear-edges.ts';
import { edgeCount, edgesOf, type Graph } from './graph.ts';
import { placeByDistances } from './stress.ts';

export interface Drawing {
  readonly graph: Graph;
  readonly positions: readonly Point[];
}

/** A larger graph cannot be read on a screen, so only the command takes it. */
export const MAX_DRAWN_VERTICES = 300;

export const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

function scaleToFrame(points: readonly Point[]): number {
  const { width, height } = boxAround(points);
  return 1 / (Math.max(width / (2 * FRAME.x), height / (2 * FRAME.y)) || 1);
}

/** Centres the points and scales them to the frame, keeping their proportions. */
export function fitToFrame(points: readonly Point[]): Point[] {
  const [{ centre }, scale] = [boxAround(points), scaleToFrame(points)];
  return points.map(({ x, y }) => rounded({ x: (x - centre.x) * scale, y: (y - centre.y) * scale }));
}

/** Moving one vertex once takes about as long as this many steps of a search. */
const STEPS_PER_VERTEX = 100;

function placeByForces(graph: Graph, clock: Clock): Point[] {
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
  return nodes;
}

/** Forces draw a small graph well, and the bundled cubic graphs are stored with the drawings that they give. */
const MOST_PLACED_BY_FORCES = 14;
/**
 * A graph so long that its edges would be shorter than this is curled up by forces. That tangles a mesh, but does a
 * path little harm.
 */
const shortestEdge = (graph: Graph) => (edgeCount(graph) > graph.labels.length ? 10 : 25);

/** Draws a graph. The same graph always gets the same drawing. It aborts if `withinSeconds` runs out. */
export function layOut(graph: Graph): Drawing {
  const clock = new Clock();
  const order = graph.labels.length;
  // Placing by distances looks at every pair of vertices, so it is only for graphs that will be seen.
  if (order <= MOST_PLACED_BY_FORCES || order > MAX_DRAWN_VERTICES)
    return { graph, positions: fitToFrame(placeByForces(graph, clock)) };
  const places = placeByDistances(graph, clock);
  const isTooLong = scaleToFrame(places) < shortestEdge(graph);
  const positions = fitToFrame(isTooLong ? placeByForces(graph, clock) : places);
  return { graph, positions: clearEdges(graph, positions, clock) };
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
