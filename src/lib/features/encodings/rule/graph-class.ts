import type { PlacedGraph } from '$lib/core/graph/formats/builder';
import { GRAPH_CLASSES, type GraphClassId } from '$lib/core/rules/encodings/classes';

export interface GraphFile {
  readonly name: string;
  readonly text: string;
}

/** The graphs on which a rule is tried: a bundled class, or the user's own file. */
export type ChosenClass = GraphClassId | GraphFile;

export async function graphsOf(chosen: ChosenClass): Promise<PlacedGraph[]> {
  if (typeof chosen === 'string') return GRAPH_CLASSES[chosen].load();
  // The readers are large and seldom needed, so they are fetched on demand.
  return (await import('$lib/core/graph/formats/read')).readGraphs(chosen.text);
}
