/** A class list as a table, with a first guess at which columns hold the names and which rows are students. */
import { greatest, max, range } from 'd3-array';
import { MAX_CLASS_LIST_CHARACTERS } from '../limits.ts';
import { requireShortText } from '../text/decode.ts';
import { followsGap, linesOf, singleSpaced, type Line } from '../text/lines.ts';
import { refuseProgramFile } from '../text/program-file.ts';
import { hasLoneQuote, joinQuotedLines, savedRows, SEPARATORS, type Cells, type Row } from '../text/rows.ts';
import { readTypedList } from '../text/typed-list.ts';
import { couldBeName, headingCount, isTitleAbove, nameColumnsByShape, summaryTest } from './class-shape.ts';
import { nameColumnsByHeading, NOT_A_STUDENT, saysName, TEST_STUDENT } from './class-words.ts';

export interface ClassTable {
  /** Absent if the list has no header. */
  readonly headings?: Cells;
  /** The first rows, any of which the user may call the header. */
  readonly firstRows: readonly Cells[];
  /** The header's place among them, or `NO_HEADER`. */
  readonly header: number;
  readonly width: number;
  readonly nameColumns: readonly number[];
  readonly rows: readonly { readonly cells: Cells; readonly whyLeftOut?: string }[];
  /** True for a list such as "Ada, Alan, Grace", where each cell is a student. */
  readonly isRunTogether: boolean;
}

type Body = Omit<ClassTable, 'firstRows' | 'header'>;

export const NO_HEADER = -1;
const MOST_ROWS_ABOVE_HEADER = 20;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
/** Blackboard marks its preview account, and Canvas gives its test student a long code for a login. */
const TEST_LOGIN = /_PreviewUser$|^[\da-f]{40}$/;

/** The row with words above the most columns of addresses or numbers. Where none has, a word for "name" decides. */
function findHeaderRow(rows: readonly Row[]): number {
  const cells = rows.map(({ cells }) => cells);
  const first = rows.slice(0, MOST_ROWS_ABOVE_HEADER + 1);
  const worded = first.findIndex((row, i) => saysName(row, i, rows));
  // No student stands above the header. A title is narrower than the table, or has no number to itself.
  const isData = (row: Row) =>
    row.cells.length >= cells[cells.length - 1].length &&
    row.fields.some(couldBeName) &&
    row.fields.some((cell) => /^[\d.,]+$|^\S+@\S+$/.test(cell));
  const firstData = first.findIndex((row, i) => i > 0 && isData(row));
  const counts = first
    .slice(0, firstData < 0 ? undefined : firstData)
    .map((row, i) => (i > 0 && isData(first[0]) ? 0 : headingCount(row.cells, cells.slice(i + 1))));
  const widest = greatest(range(counts.length), (i) => counts[i] && counts[i] + rows[i].fields.length) ?? 0;
  return worded >= 0 ? worded : counts[widest] > 0 ? widest : NO_HEADER;
}

/** Rejoins a name such as Lovelace, Ada that was split at its comma because it had no quotes. */
function rejoined(cells: Cells, width: number, column: number): Cells {
  const name = cells.slice(column, column + 1 + cells.length - width).filter(Boolean);
  if (cells.length <= width || name.length < 2 || !name.every(couldBeName)) return cells;
  return cells.toSpliced(column, 1 + cells.length - width, name.join(', '));
}

function underHeader(rows: readonly Row[], at: number, hasCommas: boolean): Body {
  const headings = rows[at].cells;
  const written = rows.slice(at + 1).map(({ cells }) => cells);
  const headed = nameColumnsByHeading(headings, written);
  const nameColumns =
    headed.length > 0 ? headed : nameColumnsByShape(written).filter((column) => column < headings.length);
  const mayHoldComma = hasCommas && nameColumns.length === 1;
  const body = written.map((cells) =>
    mayHoldComma ? rejoined(cells, headings.length, nameColumns[0]) : cells,
  );
  const hasTestLogin = (cells: Cells) => cells.some((cell) => TEST_LOGIN.test(cell));
  const areLoginsCodes = body.every(hasTestLogin);
  const isSummary = summaryTest(
    body.map((cells) => (hasTestLogin(cells) && !areLoginsCodes ? [] : cells)),
    nameColumns,
  );
  function whyLeftOut(cells: Cells, row: number): string | undefined {
    const name = nameColumns
      .map((column) => cells[column] ?? '')
      .join(' ')
      .trim();
    if (`${cells}` === `${headings}`) return 'the header again';
    if ((hasTestLogin(cells) && !areLoginsCodes) || (headings.length > 2 && TEST_STUDENT.test(name)))
      return 'a test account';
    return name && (isSummary(row) || NOT_A_STUDENT.test(name)) ? 'not a student' : undefined;
  }
  return {
    headings,
    width: max([headings, ...body], ({ length }) => length) ?? 0,
    nameColumns,
    rows: [
      ...rows.slice(0, at).map(({ cells }) => ({ cells, whyLeftOut: 'above the header' })),
      ...body.map((cells, row) => ({ cells, whyLeftOut: whyLeftOut(cells, row) })),
    ],
    isRunTogether: false,
  };
}

/** A number before every name, and an id or a mark after every name, are columns that no separator set apart. */
const UNSEPARATED = [/^(\d+) (\p{L}.*)$/u, /^(\D*?\p{L}\.?)(?: [-–—]|:)? ([([]?\p{L}?\d[\d./%]*[)\]]?)$/u];

function separated(rows: readonly Cells[]): readonly Cells[] {
  return UNSEPARATED.reduce((rows, form) => {
    const column = rows[0]?.findIndex((cell) => cell.length < 200 && form.test(cell)) ?? -1;
    const parts = rows.map((cells) => form.exec(cells[column]?.slice(0, 200) ?? '')?.slice(1));
    // In "Team 101" and "Team 102", the number is part of the name.
    const names = new Set(parts.map((found) => found?.find((part) => /^\p{L}/u.test(part))));
    if (names.has(undefined) || names.size < 2) return rows;
    return rows.map((cells, i) => cells.toSpliced(column, 1, ...(parts[i] ?? [])));
  }, rows);
}

/**
 * Without a header, each line is one student. If there is only one line, two cells are one name, but three are three
 * students.
 */
function withoutHeader(all: readonly Row[], titleCount: number): Body {
  const [first, ...others] = all.map(({ cells }) => cells);
  const above = titleCount || (first && isTitleAbove(first, others) ? 1 : 0);
  const rows = all.slice(above);
  const body = separated(rows.map(({ cells }) => cells));
  const width = max(body, ({ length }) => length) ?? 0;
  const fields = rows.length === 1 ? rows[0].fields.filter((cell) => !SUFFIX.test(cell)) : [];
  const areAlike = fields.every(couldBeName) || fields.every((cell) => /\d|@/.test(cell));
  const isPair =
    fields.length === 2 &&
    fields.every((cell) => (rows[0].text.includes(';') && cell.includes(' ')) || cell.includes('@'));
  // A list of nothing but names keeps every part, as in "King, Martin, Jr.".
  const isData = (cell: string) => /[\d@]|^[A-F][+-]$/.test(cell);
  const hasData = width > 1 && 2 * body.filter((cells) => cells.some(isData)).length >= body.length;
  return {
    width,
    nameColumns: hasData ? nameColumnsByShape(body) : range(width),
    rows: [
      ...all.slice(0, above).map(({ cells }) => ({ cells, whyLeftOut: 'a title' })),
      ...body.map((cells, i) => ({
        cells,
        whyLeftOut: NOT_A_STUDENT.test(rows[i].fields[0])
          ? 'not a student'
          : rows[i].text.endsWith(':')
            ? 'a title'
            : undefined,
      })),
    ],
    isRunTogether: areAlike && (fields.length > 2 || isPair),
  };
}

/** A quotation mark that is never closed would swallow every student below it. */
const withoutLoneQuote = (line: Line): Line =>
  hasLoneQuote(line.text) ? { ...line, text: line.text.replaceAll('"', ' ') } : line;

/** A cell without a marker that stood inside its quotes, and without the address that a mail program puts after a name. */
const tidied = (cell: string) =>
  singleSpaced(cell)
    .replace(/^(\d+[.)]|[-*•]) (?=\p{L})/u, '')
    .replace(/(?<=[\p{L}.])(?: [-–—]|:)? [<([]?[^\s@]+@[^\s@]+$/u, '');

/**
 * The lines without markers and comments, and how many at the top are titles. Their text is otherwise as written,
 * since it is a seed. A # may also head a column or begin a number, and a marker before a tab is a cell.
 */
function classLines(text: string): { lines: Line[]; titleCount: number } {
  const joined = joinQuotedLines(text.replace(/^\uFEFF/, ''));
  const { titles, header, items, apart } = readTypedList(joined);
  if (header)
    return {
      lines: [header, ...items].map(({ number, untrimmed }) => ({ number, text: untrimmed })),
      titleCount: 0,
    };
  const markers = new Map([
    ...titles.map(({ number }) => [number, ''] as const),
    ...items.map(({ number, marker }) => [number, marker] as const),
  ]);
  const lines = linesOf(joined).flatMap(({ number, text }) => {
    const marker = markers.get(number);
    if (marker === undefined) return /^\s*#(?: ?[,;\t]|\d)/.test(text) ? { number, text } : [];
    const rest = text.slice(text.indexOf(marker) + marker.length);
    return { number, text: (/^\t/.test(rest) ? text : rest).replace(/ (?:#|\/\/) \p{L}[^,;\t"]*$/u, '') };
  });
  const isAboveMarkers = items.every(({ marker }, i) => (marker === '') === i < apart);
  const isAboveGap =
    apart === 1 && items.length > 2 && items.every((item, i) => i < 2 || !followsGap(item, items[i - 1]));
  return { lines, titleCount: titles.length + (isAboveMarkers || isAboveGap ? apart : 0) };
}

/** `header` overrules the guess at which row is the header. */
export function readClassTable(text: string, header?: number): ClassTable {
  requireShortText(text, MAX_CLASS_LIST_CHARACTERS, 'The class list');
  refuseProgramFile(text, 'Save the list as CSV, or paste its rows.');
  const { lines, titleCount } = classLines(text);
  const listed = lines.map(({ text }) => text).join('\n');
  const readings = SEPARATORS.filter((mark) => mark === ',' || listed.includes(mark)).map((separator) => {
    const rows = savedRows(hasLoneQuote(listed) ? lines.map(withoutLoneQuote) : lines, separator, tidied);
    return {
      separator,
      rows,
      at: header !== undefined && header < rows.length ? header : findHeaderRow(rows),
    };
  });
  // Choose the separator by the header, since a grader's comment may contain any of them. With no header, use the
  // first one found.
  const widthOfHeader = ({ rows, at, separator }: (typeof readings)[number]) =>
    separator !== readings[0].separator && rows[at]?.cells[0].includes(readings[0].separator)
      ? 0
      : (rows[at]?.cells.length ?? 1);
  const { rows, at, separator } = greatest(readings, widthOfHeader) ?? readings[0];
  return {
    firstRows: rows.slice(0, MOST_ROWS_ABOVE_HEADER + 1).map(({ fields }) => fields),
    header: at,
    ...(at === NO_HEADER ? withoutHeader(rows, titleCount) : underHeader(rows, at, separator === ',')),
  };
}
