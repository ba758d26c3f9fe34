/** The same graph with its vertices in other orders. A rule can be right by the luck of one order. */
import type { PlacedGraph } from '../../graph/formats/builder.ts';
import { edgesOf, graphFromEdges, type Edge } from '../../graph/graph.ts';
import { shuffled, type Random } from '../../random.ts';

/** The first graph is shuffled until about this many vertices have been dealt. */
const VERTICES_TO_DEAL = 600;

/** Past this many graphs, only one in ten is shuffled. */
const ALL_SHUFFLED = 1000;

/** The smallest graphs are quick, and make the best counterexamples, so they get most. `rank` counts from 0. */
export function shufflesFor(rank: number, vertices: number): number {
  if (rank >= ALL_SHUFFLED) return Number(rank % 10 === 0);
  return Math.ceil(VERTICES_TO_DEAL / ((rank + 1) * Math.max(vertices, 6)));
}

/** Deals the labels to other vertices, so that sorting by label and going by `graph.vertices` both change. */
export function shuffleVertices({ graph, positions }: PlacedGraph, random: Random): PlacedGraph {
  const oldVertices = shuffled([...graph.labels.keys()], random);
  const newVertices: number[] = [];
  oldVertices.forEach((old, v) => (newVertices[old] = v));
  const edges = edgesOf(graph).map(([u, v]): Edge => [newVertices[u], newVertices[v]]);
  return {
    graph: graphFromEdges(graph.labels, edges),
    positions: positions && oldVertices.map((old) => positions[old]),
  };
}
