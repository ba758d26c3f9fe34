import type { Edge, Graph } from '../../../graph/graph.ts';

/**
 * Directs the edges by walking trails, each until it is stuck. A trail leaves a vertex as often as it enters it,
 * except at its two ends. Trails from vertices of odd degree are walked first, and the rest are closed, so no vertex
 * is an end twice.
 */
export function trailsOf({ neighbours }: Graph): Edge[][] {
  const unwalked = neighbours.map((list) => new Set(list));
  function walkFrom(start: number): Edge[] {
    const trail: Edge[] = [];
    for (let u = start; unwalked[u].size > 0;) {
      const [v] = unwalked[u];
      unwalked[u].delete(v);
      unwalked[v].delete(u);
      trail.push([u, v]);
      u = v;
    }
    return trail;
  }
  const trails = [];
  for (const v of neighbours.keys()) if (unwalked[v].size % 2 === 1) trails.push(walkFrom(v));
  for (const v of neighbours.keys()) if (unwalked[v].size > 0) trails.push(walkFrom(v));
  return trails;
}
