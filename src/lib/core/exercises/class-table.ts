/** A class list as a table, with a first guess at which columns hold the names and which rows are students. */
import { greatest, max, range } from 'd3-array';
import { MAX_CLASS_LIST_CHARACTERS } from '../limits.ts';
import { requireShortText } from '../text/decode.ts';
import { linesOf, singleSpaced, type Line } from '../text/lines.ts';
import { hasLoneQuote, savedRows, SEPARATORS, type Cells, type Row } from '../text/rows.ts';

export interface ClassTable {
  /** Absent if the list has no header. */
  readonly headings?: Cells;
  readonly width: number;
  readonly nameColumns: readonly number[];
  readonly rows: readonly { readonly cells: Cells; readonly whyLeftOut?: string }[];
  /** True for a list such as "Ada, Alan, Grace", where each cell is a student. */
  readonly isRunTogether: boolean;
}

const WHOLE_NAME = /^((full|student) ?)?names?$|^(students?|seeds?)$/i;
const PART_OF_NAME = /^(first|last|given|family|sur) ?names?$/i;
/** These headings count only if no column matches `WHOLE_NAME`, so that a list with such a column keeps its seeds. */
const OTHER_NAME =
  /^(student'?s? )?(first|last|given|family|fore|sur)( ?name(s|\(s\))?)?$|^(display|sortable|participant|student['’]s) name$|^((first|last|sur) ?(name)?[ /,]*){2}$/i;
const OTHER_HEADING =
  /\b(id|e-?mail|number|no|user ?name|login|section|group|class|year|marks?|grades?|scores?|total)\b|^#$/i;
const NOT_A_STUDENT =
  /^(points possible|(overall |class |group )?(average|mean|median|total)s?)$|_PreviewUser$/i;
const TEST_STUDENT = /^(student,? test|test,? student)$/i;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
const MOST_ROWS_ABOVE_HEADER = 20;

const is = (form: RegExp) => (cell: string) => form.test(cell.replaceAll('_', ' ').replace(/ ?:$/, ''));
const isNameHeading = (cell: string) => [WHOLE_NAME, PART_OF_NAME, OTHER_NAME].some((form) => is(form)(cell));
const isHeading = (cell: string) => isNameHeading(cell) || is(OTHER_HEADING)(cell);
const couldBeName = (cell = '') => /^\p{L}[\p{L}\p{M}\p{Cf} .,'’-]*$/u.test(cell);
const couldBePerson = ({ fields }: Row) => fields.every(couldBeName);

/** Student, Seed and Last are surnames too, so one such word does not make a header. */
function isHeader(row: Row, index: number, rows: readonly Row[]): boolean {
  const { fields, text } = row;
  if (index > MOST_ROWS_ABOVE_HEADER || !fields.some(isNameHeading)) return false;
  if (fields.filter(isHeading).length > 1 || !couldBePerson(row) || /name/i.test(text)) return true;
  const isAlike = (other: Row) => couldBePerson(other) && other.fields.length === fields.length;
  if (index > 0 && rows.slice(0, index).some(isAlike)) return fields.length === 1 && index === 1;
  const readsAsName = text.includes(', ') || TEST_STUDENT.test(fields.join(' '));
  return !(fields.length === 2 && readsAsName && rows.every(couldBePerson));
}

function nameColumnsOf(headings: Cells, body: readonly Cells[]): number[] {
  const [whole, parts, others] = [WHOLE_NAME, PART_OF_NAME, OTHER_NAME].map((form) =>
    range(headings.length).filter((column) => is(form)(headings[column])),
  );
  const repeatsParts = (column: number) =>
    parts.length > 1 &&
    body.some((cells) => parts.every((part) => cells[part] && cells[column]?.includes(cells[part])));
  const columns =
    whole.length > 0 ? [...whole.filter((column) => !repeatsParts(column)), ...parts] : [...parts, ...others];
  return range(headings.length).filter((column) => columns.includes(column));
}

/** Rejoins a name such as Lovelace, Ada that was split at its comma because it had no quotes. */
function rejoined(cells: Cells, width: number, column: number): Cells {
  const name = cells.slice(column, column + 1 + cells.length - width).filter(Boolean);
  if (cells.length <= width || name.length < 2 || !name.every(couldBeName)) return cells;
  return cells.toSpliced(column, 1 + cells.length - width, name.join(', '));
}

function underHeader(rows: readonly Row[], at: number, hasCommas: boolean): ClassTable {
  const headings = rows[at].cells;
  const written = rows.slice(at + 1).map(({ cells }) => cells);
  const nameColumns = nameColumnsOf(headings, written);
  const mayHoldComma = hasCommas && nameColumns.length === 1;
  const body = written.map((cells) =>
    mayHoldComma ? rejoined(cells, headings.length, nameColumns[0]) : cells,
  );
  function whyLeftOut(cells: Cells): string | undefined {
    const name = nameColumns
      .map((column) => cells[column] ?? '')
      .join(' ')
      .trim();
    if (`${cells}` === `${headings}`) return 'the header again';
    const isPreview = cells.some((cell) => cell.endsWith('_PreviewUser'));
    if (isPreview || (headings.length > 2 && TEST_STUDENT.test(name))) return 'a test account';
    return NOT_A_STUDENT.test(name) ? 'not a student' : undefined;
  }
  return {
    headings,
    width: max([headings, ...body], ({ length }) => length) ?? 0,
    nameColumns,
    rows: [
      ...rows.slice(0, at).map(({ cells }) => ({ cells, whyLeftOut: 'above the header' })),
      ...body.map((cells) => ({ cells, whyLeftOut: whyLeftOut(cells) })),
    ],
    isRunTogether: false,
  };
}

/**
 * Without a header, each line is one student. If there is only one line, two cells are one name, but three are three
 * students.
 */
function withoutHeader(rows: readonly Row[]): ClassTable {
  const width = max(rows, ({ cells }) => cells.length) ?? 0;
  const fields = rows.length === 1 ? rows[0].fields.filter((cell) => !SUFFIX.test(cell)) : [];
  const areAlike = fields.every(couldBeName) || fields.every((cell) => /\d|@/.test(cell));
  const isPair =
    fields.length === 2 && rows[0].text.includes(';') && fields.every((cell) => cell.includes(' '));
  return {
    width,
    nameColumns: range(width),
    rows: rows.map(({ cells, fields, text }) => ({
      cells,
      whyLeftOut: /^# /.test(text)
        ? 'a comment'
        : NOT_A_STUDENT.test(fields[0])
          ? 'not a student'
          : undefined,
    })),
    isRunTogether: areAlike && (fields.length > 2 || isPair),
  };
}

/** A quotation mark that is never closed would swallow every student below it. */
const withoutLoneQuote = (line: Line): Line =>
  hasLoneQuote(line.text) ? { ...line, text: line.text.replaceAll('"', ' ') } : line;

export function readClassTable(text: string): ClassTable {
  requireShortText(text, MAX_CLASS_LIST_CHARACTERS, 'The class list');
  const written = linesOf(text.replace(/^\uFEFF/, '').replace(/^```\w*$/gm, ''));
  const lines = hasLoneQuote(text) ? written.map(withoutLoneQuote) : written;
  const readings = SEPARATORS.filter((mark) => mark === ',' || text.includes(mark)).map((separator) => {
    const rows = savedRows(lines, separator, singleSpaced);
    return { separator, rows, at: rows.findIndex(isHeader) };
  });
  // Choose the separator by the header, since a grader's comment may contain any of them. With no header, use the
  // first one found.
  const [plain] = readings;
  const widthOfHeader = ({ rows, at }: typeof plain) => rows[at]?.cells.length ?? 1;
  const headed = greatest(readings, widthOfHeader) ?? plain;
  return headed.at < 0
    ? withoutHeader(plain.rows)
    : underHeader(headed.rows, headed.at, headed.separator === ',');
}
