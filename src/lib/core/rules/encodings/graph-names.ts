/** How a sweep names a graph, which usually has no name of its own. */
import { formatGraph6 } from '../../graph/formats/graph6.ts';
import { formatSparse6 } from '../../graph/formats/sparse6.ts';
import { describeSize, edgeCount, edgesOf, type Graph } from '../../graph/graph.ts';
import { MAX_GRAPH6_VERTICES } from '../../limits.ts';
import { listed } from '../../prose.ts';
import { excerpt } from '../../text/lines.ts';

const MOST_EDGES_LISTED = 21;

/** graph6, or sparse6 for a graph that is too large for it. */
export const codeOf = (graph: Graph): string =>
  graph.labels.length > MAX_GRAPH6_VERTICES ? formatSparse6(graph) : formatGraph6(graph);

/** "a–b, a–c and b–c". */
export const listEdges = (graph: Graph): string =>
  listed(
    edgesOf(graph).map((edge) => edge.map((v) => excerpt(graph.labels[v])).join('–')),
    MOST_EDGES_LISTED,
  );

/** "the graph Bw, which has 3 vertices and 3 edges: a–b, a–c and b–c". */
export function describeGraph(graph: Graph): string {
  const edges = edgeCount(graph) > 0 ? `: ${listEdges(graph)}` : '';
  return graph.labels.length > MOST_EDGES_LISTED
    ? `a graph of ${describeSize(graph)}${edges}`
    : `the graph ${formatGraph6(graph)}, which has ${describeSize(graph)}${edges}`;
}
