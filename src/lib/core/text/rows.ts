/** Lines cut into cells, and the separator to cut them at, for every reader of tables. */
import { dsvFormat } from 'd3-dsv';
import { InputError } from '../input-error.ts';
import type { Line } from './lines.ts';

export type Cells = readonly string[];

export interface Row extends Line {
  readonly cells: Cells;
  /** The cells that are not empty. */
  readonly fields: Cells;
}

/**
 * The separators, in the order in which they are tried. If a line also has a tab or a semicolon, its commas belong to
 * names or numbers.
 */
export const SEPARATORS = ['\t', ';', ',', '|'] as const;
export type Separator = (typeof SEPARATORS)[number] | ':' | ' ';

const LINES_SAMPLED = 200;
const QUOTED = /"[^"]*"/g;
const FORMATS = Object.fromEntries(
  [...SEPARATORS, ':', ' '].map((mark) => [
    mark,
    { parseRows: dsvFormat(mark).parseRows, padding: new RegExp(`("[^"]*")| ?[${mark}] ?`, 'g') },
  ]),
);

export const rowOf = ({ number, text }: Line, cells: Cells): Row => ({
  number,
  text,
  cells,
  fields: cells.includes('') ? cells.filter(Boolean) : cells,
});

export const outsideQuotes = (text: string): string => text.replace(QUOTED, '""');
export const hasLoneQuote = (text: string): boolean => text.split('"').length % 2 === 0;

/** Whether `test` holds for more than half of the first lines. */
export function isUsual<T>(lines: readonly T[], test: (line: T) => boolean): boolean {
  const sample = lines.slice(0, LINES_SAMPLED);
  return 2 * sample.filter(test).length > sample.length;
}

/** One line of CSV, as trimmed cells. */
export const cellsOf = (text: string, separator: Separator): string[] =>
  (FORMATS[separator].parseRows(text)[0] ?? []).map((cell) => cell.trim());

/** Parses rows as a spreadsheet saves them, leaving out empty ones. A quoted cell may run over several lines. */
export function savedRows(
  lines: readonly Line[],
  separator: Separator,
  tidy = (cell: string) => cell,
): Row[] {
  let next = 0;
  return FORMATS[separator].parseRows(lines.map(({ text }) => text).join('\n'), (written) => {
    const cells = written.map((cell) => tidy(cell.trim()));
    const row = rowOf(lines[Math.min(next, lines.length - 1)], cells);
    next += written.join('').split('\n').length;
    return row.fields.length > 0 ? row : null;
  });
}

/** Puts each row whose quoted cell has line breaks on its first line. The lines below keep their numbers. */
export function joinQuotedLines(text: string): string {
  if (!text.includes('"')) return text;
  const lines = text.split(/\r\n?|\n/);
  const odd = lines.flatMap((line, i) => (hasLoneQuote(line) ? i : []));
  let hasJoined = false;
  for (let k = 0; k + 1 < odd.length; k++) {
    const [first, last] = [lines[odd[k]], lines[odd[k + 1]]];
    const opens = !first.startsWith('#') && /(^|[,;\t|])"[^"]*$/.test(first.replaceAll('""', ''));
    if (!opens || !/^[^"]*"([,;\t|]|$)/.test(last.replaceAll('""', ''))) continue;
    const [from, to] = [odd[k], odd[++k] + 1];
    const row = lines.slice(from, to).join(' ');
    lines.fill('', from, to)[from] = row;
    hasJoined = true;
  }
  return hasJoined ? lines.join('\n') : text;
}

/** One line as people type it: spaces may stand around a cell, and a quote must close on the same line. */
export function typedCells(text: string, separator: Separator, line: number): string[] {
  if (hasLoneQuote(text) && /(^|[\s,;|])"[^"]*$/.test(text.replace(QUOTED, ''))) {
    throw new InputError(`Line ${line} has a quotation mark that is not closed.`);
  }
  const spaced = text.replace(separator === '\t' ? /[^\S\t]+/g : /\s+/g, ' ').replace(/^ | $/g, '');
  const unpadded = spaced.replace(FORMATS[separator].padding, (_, kept) => kept ?? separator);
  return cellsOf(unpadded, separator);
}

/** The rows that are not empty, cut at the separator that most lines have, or else at spaces. */
export function typedRows(lines: readonly Line[]): Row[] {
  const sample = lines.slice(0, LINES_SAMPLED).map(({ text }) => outsideQuotes(text));
  const isPadding = (mark: string) => mark === '\t' && isUsual(sample, (text) => /[,;|]\t/.test(text));
  const separator =
    SEPARATORS.find((mark) => isUsual(sample, (text) => text.includes(mark)) && !isPadding(mark)) ?? ' ';
  const textOf = ({ text, untrimmed = text }: Line) => (separator === '\t' ? untrimmed : text);
  return lines
    .map((line) => rowOf(line, typedCells(textOf(line), separator, line.number)))
    .filter((row) => row.fields.length > 0);
}

export interface Header {
  /** The header's index among the given lines. */
  readonly index: number;
  readonly separator: Separator;
  readonly cells: Cells;
}

/**
 * Finds the first line that some separator splits into column names. That separator is then used for the whole table.
 */
export function findHeader(
  lines: readonly Line[],
  isHeader: (header: Header) => boolean,
): Header | undefined {
  return lines
    .flatMap(({ text }, index) =>
      SEPARATORS.map((separator) => ({ index, separator, cells: cellsOf(text, separator) })),
    )
    .find(isHeader);
}
