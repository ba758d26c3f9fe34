/** An edge that runs through a vertex seems to end there. This moves vertices a little, until none does. */
import type { Clock } from '../clock.ts';
import { boxAround, clearance, FRAME, vertexDiameter, type Point } from '../figure/geometry.ts';
import { seededRandom } from '../random.ts';
import { edgesOf, type Graph } from './graph.ts';

/** In diameters of a vertex: the room that its centre needs from an edge, and from another centre. */
const FROM_EDGE = 0.68;
const FROM_VERTEX = 1.1;
/** Vertices are drawn smaller as they draw together, which makes room. They keep this share of an even spacing, and a little less in each round. */
const LEAST_SPACING = 0.6;
/** A round drawing is widened by at most this much, if it needs the room. */
const MOST_STRETCH = 1.5;
const MOST_ROUNDS = 120;
const TRIES = 24;
/** A large or dense graph cannot be cleared, so the work ends after this many distances have been measured. */
const MOST_STEPS = 15_000_000;

/** How far `p` reaches into the `room` around the segment from `a` to `b`. It is squared, so that a graze counts little. */
function intrusion(p: Point, a: Point, b: Point, room: number): number {
  if (p.x < Math.min(a.x, b.x) - room || p.x > Math.max(a.x, b.x) + room) return 0;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = Math.max(0, Math.min(1, ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  const squared = (a.x + along * dx - p.x) ** 2 + (a.y + along * dy - p.y) ** 2;
  return squared < room * room ? (room - Math.sqrt(squared)) ** 2 : 0;
}

const within = (value: number, limit: number) => Math.max(-limit, Math.min(limit, Math.round(value))) + 0;

/** Takes positions that fit the frame, and returns them unchanged if every vertex is clear already. */
export function clearEdges(graph: Graph, positions: readonly Point[], clock: Clock): readonly Point[] {
  const edges = edgesOf(graph);
  const { width, height } = boxAround(positions);
  let points = positions.slice();
  let diameter = vertexDiameter(points);
  let steps = 0;
  let spacing = LEAST_SPACING * Math.sqrt((4 * FRAME.x * FRAME.y) / points.length);

  /** How much vertex v and its edges would be in the way of the others, if it stood at `p`. */
  function crowding(v: number, p: Point): number {
    const room = FROM_EDGE * diameter;
    const apart = Math.max(FROM_VERTEX * diameter, spacing);
    let total = 0;
    for (const edge of edges)
      if (edge[0] !== v && edge[1] !== v) total += intrusion(p, points[edge[0]], points[edge[1]], room);
    for (let u = 0; u < points.length; u++) {
      if (u === v) continue;
      total += 4 * intrusion(points[u], p, p, apart);
      for (const w of graph.neighbours[v]) if (w !== u) total += intrusion(points[u], p, points[w], room);
    }
    const spent = edges.length + points.length * (1 + graph.neighbours[v].length);
    steps += spent;
    clock.spend(spent);
    return total;
  }

  const isTouched = (p: Point, v: number) =>
    clearance(p, points.toSpliced(v, 1)) < diameter ||
    edges.some(
      ([a, b]) => a !== v && b !== v && intrusion(p, points[a], points[b], FROM_EDGE * diameter) > 0,
    );
  if (!points.some(isTouched)) return positions;

  const [wider, taller] = [(2 * FRAME.x) / width, (2 * FRAME.y) / height].map((by) =>
    Math.min(by, MOST_STRETCH),
  );
  points = points.map(({ x, y }) => ({ x: within(x * wider, FRAME.x), y: within(y * taller, FRAME.y) }));
  const random = seededRandom(1);
  for (let round = 0; round < MOST_ROUNDS && steps < MOST_STEPS; round++) {
    diameter = vertexDiameter(points);
    if (!points.some(isTouched)) break;
    spacing *= 0.997;
    for (let v = 0; v < points.length && steps < MOST_STEPS; v++) {
      const from = points[v];
      let least = crowding(v, from);
      // The nearest places are tried first, and later rounds look farther.
      for (let tried = 1; tried <= TRIES && least > 0; tried++) {
        const reach = (diameter * (1 + round / 10) * tried) / TRIES;
        const x = within(from.x + reach * (2 * random() - 1), FRAME.x);
        const y = within(from.y + reach * (2 * random() - 1), FRAME.y);
        const there = crowding(v, { x, y });
        if (there < least) [points[v], least] = [{ x, y }, there];
      }
    }
  }
  return points;
}
