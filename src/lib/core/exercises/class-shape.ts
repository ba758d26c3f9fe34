/** What the shape of a class list says, in any language, about its header, its names and its students. */
import { range } from 'd3-array';
import type { Cells } from '../text/rows.ts';

export const couldBeName = (cell = ''): boolean => /^\p{L}[\p{L}\p{M}\p{Cf} .,'’()-]*$/u.test(cell);
export const isAddress = (cell = ''): boolean => /^[^\s@]+@[^\s@]+$/.test(cell);

/** A mark, a date or an id is a "number", even if it has a letter in it, as s1234 has. */
function kindOf(cell = ''): 'address' | 'number' | 'text' | undefined {
  if (isAddress(cell)) return 'address';
  if (/\p{Nd}/u.test(cell) && !/\p{L}{2}.*\s|\s.*\p{L}{2}/u.test(cell.slice(0, 100))) return 'number';
  return /\p{L}/u.test(cell) ? 'text' : undefined;
}

/** A gradebook has its names and addresses on the left, and may have hundreds of marks after them. */
const MOST_COLUMNS = 40;
const MOST_ROWS = 250;

/** The cells of each column that hold something. */
function columnsOf(rows: readonly Cells[]): string[][] {
  const sample = rows.slice(0, MOST_ROWS);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...sample.map(({ length }) => length)));
  return range(width).map((column) => sample.map((cells) => cells[column]).filter(kindOf));
}

const isMostly = (cells: Cells, test: (cell: string) => boolean) =>
  2 * cells.filter(test).length > cells.length;
const holds = (kind: string) => (cells: Cells) => isMostly(cells, (cell) => kindOf(cell) === kind);
const isLowerCase = (cell = '') => /^\p{Ll}/u.test(cell);

/** How many columns of addresses or numbers have words above them in this row. A student's row has none. */
export function headingCount(row: Cells, below: readonly Cells[]): number {
  const columns = columnsOf(below);
  // One word is a title above a table, and a login above logins such as bob1.
  const mayHaveOneWord = columns.length === 1 && columns[0].every((cell) => /@|^\d+$/.test(cell));
  if (row.filter(Boolean).length < (mayHaveOneWord ? 1 : 2) || row.some(isAddress)) return 0;
  const isHeading = (cells: Cells, column: number) => {
    const cell = row[column] ?? '';
    if (holds('address')(cells)) return kindOf(cell) === 'text' && !isAbsence(cell);
    const isWord =
      kindOf(cell) === 'text' || (/\p{L}/u.test(cell) && !cells.some((other) => /\p{L}/u.test(other)));
    return holds('number')(cells) && (isWord || cell === '#') && !isAbsence(cell);
  };
  // A student who has no mark is "absent" or "N/A", which no heading beside a capitalised one would be.
  const isAbsence = (cell: string) =>
    /^(n\/?a|ex|absent|none)$/i.test(cell) ||
    (isLowerCase(cell) && !/mail|id/.test(cell) && !row.filter(couldBeName).every(isLowerCase));
  const count = columns.filter(isHeading).length;
  // Marks may be headed by dates, but the ids to the left of the first heading may not.
  const hasOwnId = row.slice(0, columns.findIndex(isHeading)).some((cell) => /^\P{L}*\d\P{L}*$/u.test(cell));
  return hasOwnId ? 0 : count;
}

/** The first column of names, and the next one too if the two are a given name and a surname. */
export function nameColumnsByShape(rows: readonly Cells[]): number[] {
  const columns = columnsOf(rows);
  const named = range(columns.length).filter((column) => isMostly(columns[column], couldBeName));
  const isLabel = (cells: Cells) =>
    (cells.length > 2 && new Set(cells).size === 1) || isMostly(cells, (cell) => /^[A-Z]$/.test(cell));
  const likely = named.filter((column) => !isLabel(columns[column]));
  const first =
    likely.find((column) => !isMostly(columns[column], isLowerCase)) ??
    likely.at(0) ??
    [holds('text'), holds('address'), () => true]
      .map((test) => columns.findIndex(test))
      .find((at) => at >= 0);
  if (first === undefined) return [];
  if (!likely.includes(first + 1)) return [first];
  const [left, right] = [columns[first], columns[first + 1]];
  const hasSpaces = (cells: Cells) => cells.every((cell) => cell.includes(' '));
  const isWhole =
    isMostly(left, (cell) => cell.includes(',')) ||
    (hasSpaces(left) && !(hasSpaces(right) && new Set(right).size === right.length));
  const isLogin = isMostly(right, isLowerCase) && !isMostly(left, isLowerCase);
  return isWhole || isLogin ? [first] : [first, first + 1];
}

/**
 * Returns a test for rows such as "Points possible" and "Class average". They stand before or after all the students,
 * and lack two things that every student has: an address, an id, a part of the name, or the name's comma or space.
 */
export function summaryTest(
  rows: readonly Cells[],
  nameColumns: readonly number[],
): (row: number) => boolean {
  const columns = columnsOf(rows);
  const address = columns.findIndex(holds('address'));
  const key = address < 0 ? columns.findIndex(holds('number')) : address;
  const hasKey = (cells: Cells) => kindOf(cells[key]) === (address < 0 ? 'number' : 'address');
  const students = rows.filter(hasKey);
  const [first, last] = [rows.findIndex(hasKey), rows.findLastIndex(hasKey)];
  const features = [
    (cells: Cells) => hasKey(cells) || cells.slice(key).every((cell) => !cell && address < 0),
    ...nameColumns.flatMap((column) => [
      (cells: Cells) => Boolean(cells[column]),
      (cells: Cells) => cells[column]?.includes(','),
      (cells: Cells) => cells[column]?.includes(' '),
    ]),
    // An id has a mark after it. A student who is new may have neither.
    ...range(columns.length)
      .filter((column) => column !== key && holds('number')(columns[column]))
      .map((column) => (cells: Cells) => Boolean(cells[column]) || !cells.slice(column).some(Boolean)),
  ].filter((feature) => students.every(feature));
  return (row) =>
    first >= 0 && (row < first || row > last) && features.filter((feature) => !feature(rows[row])).length > 1;
}

/** Whether the first line of a list without a header is unlike all the others, as a title is. */
export function isTitleAbove(first: Cells, others: readonly Cells[]): boolean {
  const [title, ...lines] = [first, ...others].map((cells) => cells.filter(Boolean).join(' '));
  // The second of two namesakes has a number added.
  if (lines.length < 2 || lines.some((line) => title.startsWith(line))) return false;
  const isOnlyHere = (form: RegExp) => form.test(title) && !lines.some((line) => form.test(line));
  const endsInLowerCase =
    /^\p{Lu}.* \p{Ll}+$/u.test(title) && lines.every((line) => /(^| )\p{Lu}\S*$/u.test(line));
  const isAboveTable =
    first.filter(Boolean).length === 1 &&
    others.every((cells) => cells.slice(1).some((cell) => /[\d@]/.test(cell)));
  return (title.includes(' ') && isOnlyHere(/[\d:]/)) || endsInLowerCase || isAboveTable;
}
