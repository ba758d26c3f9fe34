/** The row that names the columns of a table of edges. */
import { InputError } from '../../input-error.ts';
import { counted, listed } from '../../prose.ts';
import { rowOf, type Row } from '../../text/rows.ts';
import { fromCell, isWhole } from './cells.ts';
import { isWordy, MAX_TITLE_LINES } from './titles.ts';

export const OWN_HEADER = 'Source,Target';
const SOURCE = /^(source([ _]?(id|node))?|from|start|src|tail|u|(node|vertex|id|v)[ _]?[1a])$/i;
const TARGET = /^(target([ _]?(id|node))?|to|end|dst|dest|destination|head|v|(node|vertex|id|v)[ _]?[2b])$/i;
const ROWS_SEARCHED = 20;
/** pandas prints this below a long table. */
const SHAPE = /^\[(\d+) rows x \d+ columns\]$/;

const namedColumns = ({ cells }: Row) =>
  [SOURCE, TARGET].map((name) => cells.findIndex((cell) => name.test(cell)));
const namesEnds = (row: Row) => !namedColumns(row).includes(-1);
const repeats = (row: Row, header: Row) => row.text === header.text && `${row.cells}` === `${header.cells}`;

function namedHeaderIndex(rows: readonly Row[]): number {
  const index = rows.slice(0, ROWS_SEARCHED).findIndex(namesEnds);
  if (index < 0 || rows[index].text === OWN_HEADER) return index;
  // "start end" or "u v" may be an edge like any other.
  const header = rows[index];
  const names = namedColumns(header).map((column) => header.cells[column]);
  const others = rows.filter((row) => !repeats(row, header));
  if (others.some((row) => row.fields.some((field) => names.includes(field)))) return -1;
  const couldBeLabels = header.fields.length === 2 && /^(u|(node|vertex|id|v)[ _]?1)$/i.test(names[0]);
  const isAlike = (field: string) => field.length === names[0].length && field[0] === names[0][0];
  const hasLikeLabels = others.some((row) =>
    row.fields.some(names[0].length > 1 ? isAlike : (field) => /^\p{L}$/u.test(field)),
  );
  return couldBeLabels && hasLikeLabels ? -1 : index;
}

/** Whether each row begins with its own number, in a column that has no name, as pandas and R write a table. */
function areNumbered(header: Row, rows: readonly Row[]): boolean {
  const width = header.fields.length + 1;
  const body = rows.filter(({ text }) => !SHAPE.test(text) && !text.startsWith('..'));
  return (
    body.length > 0 &&
    header.cells[0] === '' &&
    body.every(
      ({ cells }) => cells.length >= width && !cells.slice(width).some(Boolean) && isWhole(cells[0]),
    ) &&
    new Set(body.map(({ cells }) => cells[0])).size === body.length
  );
}

/**
 * Says whether a row is a header above numbered rows, where the columns may have any names. Two rows below two names
 * are excluded if they may be a matrix.
 */
function isNumberedHeader(rows: readonly Row[], index: number): boolean {
  const { fields } = rows[index];
  const mayBeMatrix = rows.length - index - 1 === fields.length && rows[index + 1].cells[0] === fields[0];
  const isOfEnds = fields.length === 2 || (fields.length === 3 && /^(0,1,2|.*,weight)$/i.test(`${fields}`));
  return isOfEnds && !mayBeMatrix && areNumbered(rows[index], rows.slice(index + 1));
}

/** The index of the row that names the columns, or −1. */
export function headerIndex(rows: readonly Row[]): number {
  const named = namedHeaderIndex(rows);
  if (named >= 0) return named;
  const isBelowTitle = (i: number) => rows.slice(0, i).every(({ text }) => isWordy(text));
  return rows.slice(0, MAX_TITLE_LINES + 1).findIndex((_, i) => isBelowTitle(i) && isNumberedHeader(rows, i));
}

function requireWhole(rows: readonly Row[]): void {
  const gap = rows.find(({ fields }) => fields.every((field) => /^\.{2,3}$/.test(field)));
  if (gap) {
    throw new InputError(
      `Line ${gap.number} stands for rows that were not printed. Save the table with to_csv.`,
    );
  }
  const last = rows.at(-1);
  const promised = Number(SHAPE.exec(last?.text ?? '')?.[1] ?? rows.length - 1);
  if (last && promised !== rows.length - 1) {
    throw new InputError(
      `Line ${last.number} promises ${counted(promised, 'row')}, but the table has ${rows.length - 1}.`,
    );
  }
}

/** The two ends of each edge below the header. */
export function underHeader([header, ...rows]: readonly Row[], notes: Set<string>): Row[] {
  let body = rows.filter((row) => !repeats(row, header));
  let names = header.cells;
  if (areNumbered(header, body)) {
    requireWhole(body);
    notes.add('Ignored the first column, which numbers the rows.');
    [names, body] = [['', ...header.fields], body.filter(({ text }) => !SHAPE.test(text))];
  }
  const columns = namesEnds(header) ? namedColumns(rowOf(header, names)) : [1, 2];
  const extra = names.filter((cell, i) => cell !== '' && !columns.includes(i));
  if (extra.length > 0) notes.add(`Ignored the ${extra.length > 1 ? 'columns' : 'column'} ${listed(extra)}.`);
  return body.flatMap((row) => {
    if (row.cells.slice(names.length).some(Boolean)) {
      throw new InputError(
        `Line ${row.number} has more items than the header. Put a label with spaces in quotes.`,
      );
    }
    const edge = rowOf(
      row,
      columns.map((column) => fromCell(row.cells[column] ?? '')),
    );
    if (edge.fields.length > 0) return edge;
    notes.add('Skipped the lines with no source or target.');
    return [];
  });
}
