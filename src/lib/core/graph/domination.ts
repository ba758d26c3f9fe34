/** Minimum dominating set, as the smallest cover of the vertices by closed neighbourhoods. */
import type { Bounds, Watch } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { smallestCover } from '../cover/smallest-cover.ts';
import { closedNeighbourhood, type Graph } from './graph.ts';

/** Bounds on γ. */
export interface Domination extends Bounds {
  /** A dominating set of size `upper`, ascending. */
  readonly set: readonly number[];
}

export function dominate(graph: Graph, { timeLimit, onProgress }: Watch = {}): Domination {
  const clock = new Clock(timeLimit);
  const closed = graph.labels.map((_, v) => closedNeighbourhood(graph, v));
  // u is in N[v] exactly when v is in N[u].
  const { sets, ...gamma } = smallestCover({ sets: closed, holders: closed }, clock, onProgress);
  return { ...gamma, set: sets };
}
