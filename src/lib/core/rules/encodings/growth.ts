/** How the dictionary grows with the graph. A reduction must keep it polynomial. */
import { extent, groups } from 'd3-array';
import { formatNumber } from '../../prose.ts';
import { fitsOf } from './fits.ts';
import type { SweepRow } from './rows.ts';

type Range = readonly [least: number, most: number];

/** The dictionaries of the graphs with this many vertices. */
export interface Growth {
  readonly vertices: number;
  readonly wordCount: Range;
  readonly wordLength: Range;
}

const rangeOf = (rows: readonly SweepRow[], field: 'wordCount' | 'wordLength') =>
  extent(rows, (row) => row[field]) as Range;

export const growthOf = (rows: readonly SweepRow[]): Growth[] =>
  groups(rows, ({ vertices }) => vertices)
    .sort(([a], [b]) => a - b)
    .map(([vertices, same]) => ({
      vertices,
      wordCount: rangeOf(same, 'wordCount'),
      wordLength: rangeOf(same, 'wordLength'),
    }));

/** "4" or "2 to 7". */
export const describeExtent = ([least, most]: Range): string =>
  least === most ? formatNumber(least) : `${formatNumber(least)} to ${formatNumber(most)}`;

const isOfSize = (id: string) => id === 'order' || id === 'size';

/** "The number of words is the number of edges. Their length is 2 to 7." */
export function describeGrowth(rows: readonly SweepRow[]): string {
  if (rows.length === 0) return '';
  const describe = (field: 'wordCount' | 'wordLength') =>
    fitsOf(rows, (row) => row[field]).find(({ terms }) => terms.every(({ id }) => isOfSize(id)))?.text ??
    `from ${describeExtent(rangeOf(rows, field))}`;
  return `The number of words is ${describe('wordCount')}. Their length is ${describe('wordLength')}.`;
}
