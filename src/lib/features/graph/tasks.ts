import { dominate, type Domination } from '$lib/core/graph/domination';
import type { Graph } from '$lib/core/graph/graph';
import { defineTasks, type Report } from '$lib/kit/query/task';
import type { GraphSource } from './preview';

export const graphTasks = defineTasks(
  'graph',
  {
    dominate: (graph: Graph, onSolution: Report<Domination>) => dominate(graph, { onSolution }),

    // The readers are large and seldom needed, so they are fetched on demand.
    readGraph: async (source: GraphSource) => (await import('./preview')).readGraph(source),
  },
  {
    dominate: ({ labels }) => labels.length <= 40,
  },
);
