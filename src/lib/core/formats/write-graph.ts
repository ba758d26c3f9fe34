import { formatDot } from './dot.ts';
import { formatEdgeList } from './edge-list.ts';
import type { PlacedGraph } from './graph-builder.ts';
import { formatGraph6 } from './graph6.ts';
import { formatGraphml } from './graphml.ts';

export interface GraphFormat {
  /** For people. */
  readonly name: string;
  /** Without the dot. */
  readonly extension: string;
  /** The text of a whole file. */
  format(drawing: PlacedGraph): string;
}

/** The formats that the site exports. */
export const GRAPH_FORMATS: readonly GraphFormat[] = [
  { name: 'graph6', extension: 'g6', format: ({ graph }) => `${formatGraph6(graph)}\n` },
  { name: 'DOT', extension: 'dot', format: formatDot },
  { name: 'GraphML', extension: 'graphml', format: formatGraphml },
  { name: 'Edge list', extension: 'csv', format: ({ graph }) => formatEdgeList(graph) },
];
