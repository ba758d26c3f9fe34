/** A square of numbers, with or without labels above it and beside it. */
import { defaultLabels, type Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { MAX_MATRIX_VERTICES } from '../../limits.ts';
import { counted } from '../../prose.ts';
import { blocksOf, followsGap } from '../../text/lines.ts';
import { isUsual, rowOf, type Row } from '../../text/rows.ts';
import { GraphBuilder, requirePromised, WEIGHTS_IGNORED, type ParsedGraph } from './builder.ts';
import { asCell, fromCell, isNumeric, isWhole, numberIn } from './cells.ts';
import { isWordy } from './titles.ts';

interface Matrix {
  readonly body: readonly Row[];
  readonly labels: readonly string[];
  readonly entries: readonly (readonly number[])[];
}

const isBit = (value: number) => value === 0 || value === 1;

/**
 * Says whether the entries form an adjacency matrix. Numbers other than 0 and 1 count as weights only if the rows are
 * unlikely to be edges or neighbours.
 */
function isAdjacency(entries: Matrix['entries']): boolean {
  if (entries.every((row) => row.every(isBit))) return true;
  return (
    entries.length > 2 &&
    entries.every((row, u) => row[u] === 0 && row.every((value, v) => value === entries[v][u]))
  );
}

/**
 * Says whether a row above the square names its columns. Without labels at the side, it could also be a title, an
 * edge or an extra row.
 */
const namesColumns = ({ fields, text }: Row) =>
  fields.some(isWordy) ? /[,;\t]/.test(text) : fields.length > 2 && !fields.map(numberIn).every(isBit);

/** The last `order` rows as a matrix, with its entries starting at column `from`. */
function matrixOf(rows: readonly Row[], order: number, from: number): Matrix | undefined {
  if (order < 1 || order > rows.length || rows.length > order + 1) return undefined;
  const body = rows.slice(-order);
  const above = rows.slice(0, -order);
  const isFull = ({ cells }: Row) => cells.length >= from + order && !cells.slice(from + order).some(Boolean);
  if (!body.every(isFull)) return undefined;
  const sides = body.map(({ cells }) => cells.slice(0, from).join(''));
  const names = above.at(-1)?.fields ?? [];
  const hasSides = sides.every(Boolean);
  // An empty cell counts as a zero only if labels at the side show where the rows begin.
  if (!hasSides && body.some(({ fields }) => fields.length < order)) return undefined;
  const tops = names.slice(-order);
  const sideSet = new Set(sides);
  const hasTops = hasSides
    ? tops.length === order && names.length <= order + 1 && tops.every((name) => sideSet.has(name))
    : names.length === order && namesColumns(above[above.length - 1]);
  if (hasSides ? sideSet.size < order || (!hasTops && sides.some(isNumeric)) : sides.some(Boolean))
    return undefined;
  if (!hasTops && above.length > 0) return undefined;
  const labels = hasTops ? tops : hasSides ? sides : defaultLabels(order);
  if (new Set(labels).size < order) return undefined;
  // The rows may be in another order than the columns.
  const bySide = new Map(body.map((row, i) => [hasSides ? sides[i] : labels[i], row]));
  const sorted = labels.flatMap((label) => bySide.get(label) ?? []);
  const entries = sorted.map(({ cells }) => cells.slice(from, from + order).map(numberIn));
  return isAdjacency(entries) ? { body: sorted, labels: labels.map(fromCell), entries } : undefined;
}

function findMatrix(rows: readonly Row[]): Matrix | undefined {
  const { cells } = rows[rows.length - 1];
  const margin = cells.findIndex(Boolean);
  const filled = cells.findLastIndex(Boolean) + 1;
  for (const end of [filled, cells.length]) {
    for (const from of [margin, margin + 1]) {
      const matrix = matrixOf(rows, end - from, from);
      if (matrix) return matrix;
    }
  }
}

function graphOf({ body, labels, entries }: Matrix): ParsedGraph {
  const builder = new GraphBuilder();
  for (const label of labels) builder.vertex(label);
  entries.forEach((row, u) =>
    row.forEach((value, v) => {
      if (!isBit(value)) builder.notes.add(WEIGHTS_IGNORED);
      if (value !== 0) builder.edge(labels[u], labels[v], () => `Line ${body[u].number}`);
    }),
  );
  return builder.finish({ bothWays: true });
}

/** Rows of zeros and ones are surely meant as a matrix, so this throws an error that says why they are not one. */
function refuseDamaged(rows: readonly Row[]): void {
  const isBits = ({ fields }: Row) =>
    fields.length > 2 && fields.slice(1).every((field) => isBit(numberIn(field)));
  if (!isUsual(rows, isBits) || (rows.length < 3 && rows[0].fields.length === 3)) return;
  const body = rows.slice(rows.findIndex(isBits));
  const width = body[0].cells.length;
  const odd = body.find((row) => row.cells.length !== width || !isBits(row));
  if (odd && odd.cells.length !== width) {
    throw new InputError(
      `Line ${odd.number} has ${counted(odd.cells.length, 'item')}, but line ${body[0].number} of the matrix has ${width}.`,
    );
  }
  if (odd) throw new InputError(`Line ${odd.number} of the matrix has an entry other than 0 or 1.`);
  throw new InputError(
    `Line ${body[0].number} begins ${counted(body.length, 'row')} of ${width} items, but an adjacency matrix is square, with the same labels on rows and columns.`,
  );
}

/** Reads matrices that are separated by blank lines. Returns undefined if the rows are not matrices. */
export function parseMatrices(all: readonly Row[]): ParsedGraph[] | undefined {
  if (all.length === 0) return undefined;
  const isPacked = ({ fields }: Row) => fields.length === 1 && /^[01]{2,}$/.test(fields[0]);
  const rows = isUsual(all, isPacked)
    ? all.map((row) => (isPacked(row) ? rowOf(row, [...row.fields[0]]) : row))
    : all;
  const count =
    rows.length > 2 && rows[0].fields.length === 1 && isWhole(rows[0].fields[0]) ? rows[0] : undefined;
  const whole = findMatrix(count ? rows.slice(1) : rows);
  if (count && whole) requirePromised(count.number, 'vertex', Number(count.fields[0]), whole.labels.length);
  const matrices = whole ? [whole] : blocksOf(rows, followsGap).map(findMatrix);
  if (matrices.every((matrix) => matrix !== undefined)) return matrices.map(graphOf);
  refuseDamaged(rows);
}

export function formatMatrix({ labels, neighbours }: Graph): string {
  if (labels.length > MAX_MATRIX_VERTICES) {
    throw new InputError(
      `A matrix is written for at most ${counted(MAX_MATRIX_VERTICES, 'vertex', 'vertices')}.`,
    );
  }
  const names = labels.map(asCell);
  const rows = neighbours.map((list, v) => {
    const adjacent = new Set(list);
    return [names[v], ...labels.map((_, u) => Number(adjacent.has(u)))];
  });
  return [['', ...names], ...rows].map((row) => `${row.join()}\n`).join('');
}
