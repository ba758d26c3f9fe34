/** The numbers of vertices and edges, above a list of edges: "6 9", each on its own line, or one alone. */
import { range } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { counted } from '../../prose.ts';
import { rowOf, type Row } from '../../text/rows.ts';
import { requireWithinLimits } from './builder.ts';
import { isWhole } from './cells.ts';

interface Counts {
  readonly head: readonly Row[];
  readonly numbers: readonly string[];
  readonly rest: readonly Row[];
  readonly order: number;
  readonly size: number;
  readonly labels: ReadonlySet<string>;
  /** The number of the first vertex, if all the labels are numbers that fit the count. */
  readonly lowest?: number;
}

/** Reads the top of the list as counts of vertices and edges, if it has that shape. */
export function countsAbove(rows: readonly Row[]): Counts | undefined {
  const isCount = (i: number, most: number) =>
    rows[i]?.fields.length <= most && rows[i].fields.every(isWhole);
  if (rows.length < 2 || !isCount(0, 2)) return undefined;
  const head = rows.slice(0, isCount(0, 1) && isCount(1, 1) && rows[2]?.fields.length > 1 ? 2 : 1);
  const rest = rows.slice(head.length);
  const numbers = head.flatMap(({ fields }) => fields);
  const [order, size = rest.length] = numbers.map(Number);
  const labels = new Set(rest.flatMap((row) => row.fields.slice(0, 2)));
  const lowest = labels.has('0') ? 0 : 1;
  const areNumbered = [...labels].every(
    (label) => /^(0|[1-9]\d*)$/.test(label) && Number(label) < order + lowest,
  );
  return { head, numbers, rest, order, size, labels, lowest: areNumbered ? lowest : undefined };
}

const fitsOrder = ({ order, labels, lowest }: Counts) => order === labels.size || lowest !== undefined;

/** A list may give each edge from both ends, and count it once. */
const fitsSize = ({ size, rest }: Counts) =>
  size === rest.length ||
  (2 * size === rest.length &&
    size === new Set(rest.map(({ fields }) => fields.slice(0, 2).sort().join('\n'))).size);

const countsEdgesAlone = (counts: Counts) =>
  counts.numbers.length === 1 && counts.order === counts.rest.length && !fitsOrder(counts);

export const areRight = (counts: Counts): boolean =>
  countsEdgesAlone(counts) || (fitsOrder(counts) && fitsSize(counts));

/** Returns the rows below the counts, plus one row for each vertex that is counted but is in no edge. */
export function belowCounts(counts: Counts, notes: Set<string>): Row[] {
  const { head, rest, order, size, labels, lowest } = counts;
  const [first, second] = head;
  if (!areRight(counts)) {
    throw new InputError(
      fitsOrder(counts)
        ? `Line ${(second ?? first).number} promises ${counted(size, 'edge')}, but the list has ${rest.length}.`
        : `Line ${first.number} promises ${counted(order, 'vertex', 'vertices')}, which those of the list do not fit.`,
    );
  }
  requireWithinLimits(countsEdgesAlone(counts) ? 0 : order);
  const place = second ? `lines ${first.number} and ${second.number}` : `line ${first.number}`;
  notes.add(`Took ${place} as the size of the graph.`);
  const numbered = lowest === undefined ? [] : range(lowest, order + lowest).map(String);
  const unused = numbered.filter((label) => !labels.has(label));
  return [...rest, ...unused.map((label) => rowOf({ ...first, text: '' }, [label]))];
}

/** Whether the numbers could as well be the first edge or vertex of the list. */
function mayBeGraph({ numbers, order, size, labels }: Counts): boolean {
  if (numbers.length === 1) return order !== labels.size;
  // A new vertex may start a list, as in "3 2" above "1 2" and "2 0".
  return order !== size && labels.has(numbers[1]) && (size <= order || labels.has(numbers[0]));
}

/**
 * Removes counts from the top of the list if they can be nothing else. With `isGuess`, it refuses numbers that look
 * like counts and are wrong, since the list may have been cut short.
 */
export function withoutCounts(rows: readonly Row[], notes: Set<string>, isGuess: boolean): readonly Row[] {
  const counts = countsAbove(rows);
  if (!counts) return rows;
  const { numbers, order, size, labels, rest } = counts;
  if (fitsOrder(counts) && fitsSize(counts)) return mayBeGraph(counts) ? rows : belowCounts(counts, notes);
  // The last number is no vertex, and not the next one either.
  const last = numbers[numbers.length - 1];
  const isOutOfRange = !labels.has(last) && !labels.has(`${Number(last) - 1}`);
  const isCount =
    ![...labels].some(isWhole) ||
    (isOutOfRange && (fitsOrder(counts) ? size > order + 1 : size === rest.length && numbers.length > 1));
  return isGuess && isCount && order > 0 ? belowCounts(counts, notes) : rows;
}
