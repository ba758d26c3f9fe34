/**
 * A drawing in which the distance between two vertices follows the length of the shortest path between them, so that a
 * grid looks like a grid. The method is Zheng, Pawar and Goodman's, in "Graph drawing by stochastic gradient descent".
 */
import { greatest, max, range, shuffler, sum } from 'd3-array';
import type { Clock } from '../clock.ts';
import { boxAround, FRAME, type Point } from '../figure/geometry.ts';
import { seededRandom } from '../random.ts';
import type { Graph } from './graph.ts';

const ROUNDS = 40;
/** In the last round, two neighbours close this share of the way to their right distance. */
const LAST_STEP = 0.02;

/** The number of edges from `start` to each vertex that it can reach. */
function distancesFrom({ neighbours }: Graph, start: number): Map<number, number> {
  const distances = new Map([[start, 0]]);
  for (const [u, distance] of distances)
    for (const v of neighbours[u]) if (!distances.has(v)) distances.set(v, distance + 1);
  return distances;
}

/** Moves each pair of a component's vertices towards their distance in the graph, by ever smaller steps. */
function placeComponent(graph: Graph, vertices: readonly number[], clock: Clock): Point[] {
  const random = seededRandom(1);
  const points = vertices.map(() => ({ x: random(), y: random() }));
  const pairs = vertices.flatMap((u, i) => {
    const distances = distancesFrom(graph, u);
    return range(i).map((j) => ({ a: points[i], b: points[j], apart: distances.get(vertices[j]) ?? 1 }));
  });
  const firstStep = (max(pairs, ({ apart }) => apart) ?? 1) ** 2;
  for (let round = 0; round < ROUNDS; round++) {
    clock.spend(pairs.length);
    const step = firstStep * (LAST_STEP / firstStep) ** (round / (ROUNDS - 1));
    for (const { a, b, apart } of shuffler(random)(pairs)) {
      const dx = a.x - b.x;
      const dy = a.y - b.y;
      const now = Math.sqrt(dx * dx + dy * dy) || 1;
      const share = (Math.min(1, step / (apart * apart)) * (now - apart)) / (2 * now);
      a.x -= share * dx;
      a.y -= share * dy;
      b.x += share * dx;
      b.y += share * dy;
    }
  }
  return points;
}

/** Turns the points so that they take the least room, lying wider than tall. This sets a grid upright. */
function upright(points: readonly Point[]): Point[] {
  const turned = range(180).map((degrees) => {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    return points.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
  });
  const snugness = (each: Point[]) => {
    const { width, height } = boxAround(each);
    return -(width / FRAME.x + height / FRAME.y);
  };
  return greatest(turned, snugness) ?? [];
}

/** A place for each vertex, in units of one edge. The components stand in rows, the tallest first. */
export function placeByDistances(graph: Graph, clock: Clock): Point[] {
  const parts = [];
  const unplaced = new Set(graph.labels.keys());
  for (const start of unplaced) {
    const vertices = [...distancesFrom(graph, start).keys()];
    for (const v of vertices) unplaced.delete(v);
    const points = upright(placeComponent(graph, vertices, clock));
    const { centre, width, height } = boxAround(points);
    parts.push({ vertices, points, centre, width: width + 1, height: height + 1 });
  }
  const rowWidth = Math.sqrt((sum(parts, ({ width, height }) => width * height) * FRAME.x) / FRAME.y);
  const places: Point[] = [];
  let [left, top, bottom] = [0, 0, 0];
  for (const { vertices, points, centre, width, height } of parts.sort((a, b) => b.height - a.height)) {
    if (left + width / 2 > rowWidth) [left, top] = [0, bottom];
    points.forEach(({ x, y }, i) => {
      places[vertices[i]] = { x: left + width / 2 + x - centre.x, y: top + height / 2 + y - centre.y };
    });
    [left, bottom] = [left + width, Math.max(bottom, top + height)];
  }
  return places;
}
