import { counted } from '../prose.ts';

/** A simple undirected graph. Vertices are 0 … n − 1; labels are distinct and only for display. */
export interface Graph {
  readonly labels: readonly string[];
  /** Each vertex's neighbours, ascending. */
  readonly neighbours: readonly (readonly number[])[];
}

export type Edge = readonly [number, number];

/** a, b, c, … up to 26 vertices, and 1, 2, 3, … for larger graphs. */
export function defaultLabels(order: number): string[] {
  return Array.from({ length: order }, (_, v) => (order <= 26 ? String.fromCharCode(97 + v) : `${v + 1}`));
}

/** Builds a graph from loop-free edges. An edge given twice, in either direction, counts once. */
export function graphFromEdges(labels: readonly string[], edges: Iterable<Edge>): Graph {
  const neighbours = labels.map((): number[] => []);
  for (const [u, v] of edges) {
    neighbours[u].push(v);
    neighbours[v].push(u);
  }
  neighbours.forEach((list, u) => {
    const distinct = list.sort((a, b) => a - b).filter((v, i) => v !== list[i - 1]);
    // Copying drops the array's spare capacity, which would be most of a sparse graph's memory.
    neighbours[u] = distinct.slice();
  });
  return { labels, neighbours };
}

/** Every edge once, the smaller end first. */
export function edgesOf(graph: Graph): Edge[] {
  return graph.neighbours.flatMap((list, u) => list.filter((v) => u < v).map((v): Edge => [u, v]));
}

export const edgeCount = ({ neighbours }: Graph): number =>
  neighbours.reduce((ends, list) => ends + list.length, 0) / 2;

/** "6 vertices and 9 edges". */
export const describeSize = (graph: Graph): string =>
  `${counted(graph.labels.length, 'vertex', 'vertices')} and ${counted(edgeCount(graph), 'edge')}`;

export const areAdjacent = (graph: Graph, u: number, v: number): boolean => graph.neighbours[u].includes(v);

/** N[v]: the vertex and its neighbours. */
export const closedNeighbourhood = (graph: Graph, v: number): number[] => [v].concat(graph.neighbours[v]);

/** The vertices that are neither in `set` nor next to it. */
export function undominated(graph: Graph, set: readonly number[]): number[] {
  const dominated = new Set(set.flatMap((v) => closedNeighbourhood(graph, v)));
  return [...graph.labels.keys()].filter((v) => !dominated.has(v));
}
