import { range } from 'd3-array';
import type { Point } from '../figure/geometry.ts';
import type { NamedGraph } from './catalogue.ts';
import { fitToFrame } from './drawing.ts';
import { defaultLabels, graphFromEdges, type Edge } from './graph.ts';

function drawn(
  name: string,
  points: readonly Point[],
  isEdge: (u: number, v: number) => boolean,
): NamedGraph {
  const pairs = range(points.length).flatMap((v) => range(v).map((u): Edge => [u, v]));
  const graph = graphFromEdges(
    defaultLabels(points.length),
    pairs.filter(([u, v]) => isEdge(u, v)),
  );
  return { name, drawing: { graph, positions: fitToFrame(points) } };
}

const circle = (count: number): Point[] =>
  range(count).map((i) => ({
    x: Math.sin((2 * Math.PI * i) / count),
    y: -Math.cos((2 * Math.PI * i) / count),
  }));

const zigzag = range(7).map((x) => ({ x, y: x % 2 }));
const threeByThree = range(9).map((v) => ({ x: v % 3, y: Math.floor(v / 3) }));

const roofAndWalls = [0, 1, 1, -1, -1].map((x, v) => ({ x, y: [-1.2, 0, 1.8, 1.8, 0][v] }));

/** A graph that is small enough to cover by eye, and has no vertex with more than 3 edges. */
export const HOUSE = drawn('House', roofAndWalls, (u, v) => v === u + 1 || (v === 4 && u < 2));

/** Graphs that the paper's construction does not take. */
export const NON_CUBIC_EXAMPLES: readonly NamedGraph[] = [
  drawn('Path', zigzag, (u, v) => v === u + 1),
  drawn('Star', [{ x: 0, y: 0 }, ...circle(5)], (u) => u === 0),
  HOUSE,
  drawn('K6', circle(6), () => true),
  drawn('Grid', threeByThree, (u, v) => v === u + 3 || (v === u + 1 && v % 3 > 0)),
  drawn('A lone vertex', [...circle(4), { x: 2.2, y: 0 }], (u, v) => v < 4 && (v - u) % 2 === 1),
];
