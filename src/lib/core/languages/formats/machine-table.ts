/** Transitions from a spreadsheet, under a header that names the columns in any order. */
import { faultAt, type Line } from '../../text/lines.ts';
import { cellsOf, findHeader, type Header } from '../../text/rows.ts';

const COLUMNS = {
  state: /^((current|from|old) )?state$|^from$/,
  read: /^((current|input|old) )?symbol$|^(input|reads?( symbol)?|symbol read)$/,
  next: /^(next|new|to) state$|^(next|to)$/,
  write: /^(new|output) symbol$|^(output|writes?( symbol)?|symbol written)$/,
  move: /^(head )?(move|movement|direction|dir)$/,
};

const MOST_LINES_ABOVE_HEADER = 20;

const titleOf = (cell: string) => cell.toLowerCase().replace(/[_-]/g, ' ');
const columnsOf = ({ cells }: Header) =>
  Object.values(COLUMNS).map((form) => cells.findIndex((cell) => form.test(titleOf(cell))));

/**
 * Finds the header of a table. A line with bars does not count, since it is a legend above transitions in another
 * notation.
 */
export const findTable = (lines: readonly Line[]): Header | undefined =>
  findHeader(
    lines.slice(0, MOST_LINES_ABOVE_HEADER),
    (header) => header.separator !== '|' && !columnsOf(header).includes(-1),
  );

/** Returns a function that reads a row as state, read, next, write and move. */
export function readerUnder(header: Header): (row: Line) => string[] {
  const columns = columnsOf(header);
  return ({ number, text }) => {
    const cells = cellsOf(text, header.separator);
    const empty = columns.find((column) => !cells[column]);
    if (empty === undefined) return columns.map((column) => cells[column]);
    throw faultAt(number, `The column “${titleOf(header.cells[empty])}” is empty. Write a blank as _.`);
  };
}
