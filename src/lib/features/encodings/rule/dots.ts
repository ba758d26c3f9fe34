import { flatGroup, least } from 'd3-array';
import type { SweepRow } from '$lib/core/rules/encodings/rows';

/** All the graphs that share a value of some quantity and a value of W. */
export interface Dot {
  readonly value: number;
  readonly misses: number;
  readonly count: number;
  readonly smallest: SweepRow;
}

export const bySize = (a: SweepRow, b: SweepRow): number => a.vertices - b.vertices || a.edges - b.edges;

/** A graph for which the quantity does not exist has no dot. */
export const dotsOf = (rows: readonly SweepRow[], id: string): Dot[] =>
  flatGroup(
    rows,
    (row) => row.quantities[id],
    (row) => row.misses,
  ).flatMap(([value, misses, same]) =>
    value === undefined
      ? []
      : { value, misses, count: same.length, smallest: least(same, bySize) ?? same[0] },
  );

/** "total domination" for "the total domination number", and "edges" for "the number of edges". */
export const shortName = (name: string): string => name.replace(/^the (number of )?| number$/g, '');
