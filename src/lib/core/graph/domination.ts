/** Minimum dominating set, as the smallest cover of the vertices by closed neighbourhoods. */
import type { Bounds } from '../bounds.ts';
import { watchedCover, type CoverWatch } from '../cover/smallest-cover.ts';
import { closedNeighbourhood, type Graph } from './graph.ts';

/** Bounds on γ. */
export interface Domination extends Bounds {
  /** A dominating set of size `upper`, ascending. */
  readonly set: readonly number[];
}

export function dominate(graph: Graph, watch: CoverWatch = {}): Domination {
  const closed = graph.labels.map((_, v) => closedNeighbourhood(graph, v));
  // u is in N[v] exactly when v is in N[u].
  return watchedCover({ sets: closed, holders: closed }, watch);
}
