import { setSystem, type SetSystem } from './set-system.ts';

/** A graph that joins each set to its elements. Node s is set s, and node `setCount` + e is element e. */
export interface Incidence {
  readonly setCount: number;
  /** Each node's neighbours, ascending. */
  readonly neighbours: readonly (readonly number[])[];
}

export const nodeCount = ({ sets, holders }: SetSystem): number => sets.length + holders.length;

export function incidenceOf({ sets, holders }: SetSystem): Incidence {
  const setCount = sets.length;
  const unsorted = [...sets.map((set) => set.map((element) => setCount + element)), ...holders];
  // Adjacency is symmetric, so transposing the lists gives the same lists in sorted order.
  return { setCount, neighbours: setSystem(unsorted, unsorted.length).sets };
}
