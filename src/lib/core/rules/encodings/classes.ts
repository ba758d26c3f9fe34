/** The bundled classes of graphs on which a rule can be tried. Each is loaded when it is first used. */
import type { PlacedGraph } from '../../graph/formats/builder.ts';

export interface GraphClass {
  /** Such as "the connected 3-regular graphs of up to 14 vertices". */
  readonly name: string;
  readonly count: number;
  load(): Promise<PlacedGraph[]>;
}

export const GRAPH_CLASSES = {
  cubic: {
    name: 'the connected 3-regular graphs of up to 14 vertices',
    count: 621,
    load: async () => (await import('../../graph/small-cubic-graphs.ts')).smallCubicGraphs(),
  },
  connected: {
    name: 'the connected graphs of 2 to 8 vertices',
    count: 12_112,
    load: async () => (await import('../../graph/small-connected-graphs.ts')).smallConnectedGraphs(),
  },
} as const satisfies Record<string, GraphClass>;

export type GraphClassId = keyof typeof GRAPH_CLASSES;
