import { formatAdjacencyList } from './adjacency-list.ts';
import { formatMatrix } from './adjacency-matrix.ts';
import { formatDimacs, formatPace } from './dimacs.ts';
import { formatDot } from './dot.ts';
import { formatEdgeList } from './edge-list.ts';
import type { PlacedGraph } from './builder.ts';
import { formatCytoscape } from './json.ts';
import { formatGraph6 } from './graph6.ts';
import { formatGraphml } from './graphml.ts';
import { formatSparse6 } from './sparse6.ts';

export interface GraphFormat {
  /** The format's name, as shown to users. */
  readonly name: string;
  /** The file extension, without the dot. */
  readonly extension: string;
  /** The text of a whole file. */
  format(drawing: PlacedGraph): string;
}

/** Every format that is written, by the name that `convert --to` takes. */
export const GRAPH_WRITERS = {
  graph6: { name: 'graph6', extension: 'g6', format: ({ graph }) => `${formatGraph6(graph)}\n` },
  sparse6: { name: 'sparse6', extension: 's6', format: ({ graph }) => `${formatSparse6(graph)}\n` },
  dot: { name: 'DOT', extension: 'dot', format: formatDot },
  graphml: { name: 'GraphML', extension: 'graphml', format: formatGraphml },
  cytoscape: { name: 'Cytoscape JSON', extension: 'cyjs', format: formatCytoscape },
  dimacs: { name: 'DIMACS', extension: 'col', format: ({ graph }) => formatDimacs(graph) },
  pace: { name: 'PACE', extension: 'gr', format: ({ graph }) => formatPace(graph) },
  'edge-list': { name: 'Edge list', extension: 'csv', format: ({ graph }) => formatEdgeList(graph) },
  'adjacency-list': {
    name: 'Adjacency list',
    extension: 'txt',
    format: ({ graph }) => formatAdjacencyList(graph),
  },
  matrix: { name: 'Adjacency matrix', extension: 'csv', format: ({ graph }) => formatMatrix(graph) },
} satisfies Record<string, GraphFormat>;

/** The formats that the site exports. */
export const GRAPH_FORMATS: readonly GraphFormat[] = [
  GRAPH_WRITERS.graph6,
  GRAPH_WRITERS.dot,
  GRAPH_WRITERS.graphml,
  GRAPH_WRITERS['edge-list'],
];
