/**
 * Word lists with more columns than words: counts, ranks, parts of speech, definitions. The layout is judged
 * from the first rows, and the choice of column is always noted.
 */
import { mode, range, sum } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { listed } from '../../prose.ts';
import { foldCase, isNumber, isWord } from '../../text/letters.ts';
import type { Line } from '../../text/lines.ts';
import {
  cellsOf,
  hasLoneQuote,
  rowOf,
  savedRows,
  SEPARATORS,
  type Cells,
  type Row,
  type Separator,
} from '../../text/rows.ts';
import { REASONS, type WordTally } from './tally.ts';
import { excerpt } from '../../text/lines.ts';

const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 200;
/** How far down a header may stand, below titles. */
export const MOST_HEADING_ROWS = 10;
/** The separators to try, rarest first, since a file with semicolons may also have decimal commas. */
const CANDIDATES: readonly Separator[] = ['\t', ';', '|', ',', ' '];

const WORD_HEADING =
  /^((head|key)?words?|word[ _]?(list|form)|lemmas?|terms?|entry|tokens?|answers?|wort|wörter|mots?|palabras?|palavras?|parol[ae]|woord|słowo|слов[оа]|λέξη|单词|単語|단어)$/;
const OTHER_HEADING =
  /^(#|id|no|rank|index|counts?|freq(uency)?|length|score|pos|part[ _]of[ _]speech|tag|type|category|level|definition|meaning|translation|example|clue|hint|notes?)$/;
const PART_OF_SPEECH =
  /^([nvajr]|noun|verb|adj(ective)?|adv(erb)?|prep(osition)?|pron(oun)?|conj(unction)?|det(erminer)?|art(icle)?|interj(ection)?|intj|num(eral)?|aux|adp|propn|nn[ps]*|vb[dgnpz]?|jj[rs]?|rb|in|dt|cc|prp)\.?$/;

export const isWordHeading = (cell: string): boolean => WORD_HEADING.test(foldCase(cell));

export const isColumnNames = (cells: readonly string[]): boolean =>
  cells.length > 1 && cells.every((cell) => isWordHeading(cell) || OTHER_HEADING.test(foldCase(cell)));

/** A word without the quotation marks, or the emphasis of Markdown or LaTeX, that may stand around it. */
export const unquoted = (text: string): string =>
  /^\p{L}/u.test(text)
    ? text
    : (/^(?:["'“‘„«`$]|[*_]{1,3}|\\(?:text..|emph)\{)(.*?)(?:["'”’“»`$}]|[*_]{1,3})$/.exec(text)?.[1] ??
      text);

type Kind = 'empty' | 'numbers' | 'labels' | 'words' | 'text';

interface Table {
  readonly separator: Separator;
  readonly width: number;
  /** How many rows are titles or column names. */
  readonly headingRows: number;
  readonly columns: readonly number[];
  readonly note: string;
}

const rowsOf = (lines: readonly Line[], separator: Separator): Row[] =>
  separator === ' '
    ? lines.map((line) => rowOf(line, line.text.trim().split(/\s+/).map(unquoted)))
    : savedRows(lines, separator, unquoted);

function kindOf(column: Cells): Kind {
  const cells = column.filter(Boolean).map(foldCase);
  const share = (test: (cell: string) => boolean) => cells.filter(test).length / cells.length;
  if (cells.length === 0) return 'empty';
  if (share(isNumber) >= 0.5) return 'numbers';
  if (cells.length >= 2 && share((cell) => PART_OF_SPEECH.test(cell)) > 0.6) return 'labels';
  if (new Set(cells).size * 4 <= cells.length) return 'labels';
  return share(isWord) >= 0.5 ? 'words' : 'text';
}

/** The first rows of a file, split on one separator. */
interface Sample {
  readonly separator: Separator;
  readonly rows: readonly Cells[];
  /** The kind of each column that most rows have. */
  readonly kinds: readonly Kind[];
}

function sampleOf(lines: readonly Line[], separator: Separator): Sample | undefined {
  const rows = rowsOf(lines, separator).map(({ cells }) => cells);
  if (rows.length < 2) return undefined;
  // Reversed, so that a tie goes to the body and not to a title.
  const width = mode(rows.toReversed(), (cells) => cells.length);
  const full = rows.filter((cells) => cells.length === width);
  if (width < 2 || width > MOST_COLUMNS || full.length < Math.max(2, rows.length / 2)) return undefined;
  const body = full.length > 2 ? full.slice(1) : full;
  return { separator, rows, kinds: range(width).map((c) => kindOf(body.map((cells) => cells[c]))) };
}

/** Whether a row has a name where the others have a number. */
const namesNumbers = (cells: Cells, { kinds }: Sample) =>
  cells.length >= kinds.length &&
  kinds.some((kind, c) => kind === 'numbers' && /^(?!n\/?a$|nan$)(\p{L}|#$)/iu.test(cells[c]));

/** Whether row `r` names a column of words. "word" alone proves nothing, since it is also a word. */
function isHeader(r: number, sample: Sample): boolean {
  const { separator, rows, kinds } = sample;
  const cells = rows[r];
  const column = cells.findIndex(isWordHeading);
  if (r === rows.length - 1 || cells.length < 2 || column < 0) return false;
  if (separator === ' ' && (cells.length !== kinds.length || kinds[column] === 'numbers')) return false;
  if (cells.some((cell) => isNumber(cell) || PART_OF_SPEECH.test(foldCase(cell)))) return false;
  if (namesNumbers(cells, sample) || cells.some((cell) => OTHER_HEADING.test(foldCase(cell)))) return true;
  if (r > 0 || separator === ' ' || cells.length !== kinds.length) return false;
  return cells.every(Boolean) && rows.flat().some((cell) => cell.length !== cells[0].length);
}

function tableByHeader(sample: Sample, isHeaded: boolean): Table | undefined {
  const { separator, rows, kinds } = sample;
  // A title such as "Our word list" can pass for a header, but the real one is below it.
  const header = range(Math.min(MOST_HEADING_ROWS, rows.length)).find((r) =>
    isHeaded ? r === 0 && rows[0].some(isWordHeading) : isHeader(r, sample) && !isHeader(r + 1, sample),
  );
  if (header === undefined) return undefined;
  const column = rows[header].findIndex(isWordHeading);
  const note = `Read the column "${excerpt(rows[header][column])}", and ignored the others.`;
  return { separator, width: kinds.length, headingRows: header + 1, columns: [column], note };
}

function tableByContent(sample: Sample, isHeaded: boolean): Table | undefined {
  const { separator, rows, kinds } = sample;
  const width = kinds.length;
  const columns = range(width).filter((c) => kinds[c] === 'words');
  const hasDefinitions = separator !== ' ' && columns.join() === '0' && kinds.includes('text');
  const hasData = kinds.includes('numbers') || kinds.includes('labels') || hasDefinitions;
  if (columns.length === 0 && hasData && isColumnNames(rows[0])) {
    throw new InputError(`None of the columns ${listed(rows[0])} holds words.`);
  }
  // Sentences of one length also line up in columns, some of which repeat a word.
  const mayBeProse = separator === ' ' && !kinds.includes('numbers') && (width > 3 || columns.length > 1);
  if (columns.length === 0 || !hasData || mayBeProse) return undefined;
  const top = rows.slice(0, MOST_HEADING_ROWS);
  const titles = top.findIndex((cells) => cells.length === width || (separator !== ' ' && cells.length > 1));
  const firstData = top.findIndex((cells) => cells.length === width && cells.some(isNumber));
  const names = top.slice(0, firstData + 1).findLastIndex((cells) => namesNumbers(cells, sample));
  // A header in any language is known by its capitals, where the words have none.
  const standsOut =
    rows[0].every((cell) => /^\p{Lu}/u.test(cell)) &&
    rows.slice(1).every((cells) => !/^\p{Lu}/u.test(cells[columns[0]] ?? ''));
  const place = listed(columns.map((c) => `${c + 1}`));
  const note =
    columns.length === 1
      ? `Read column ${place} of ${width}, and ignored the others.`
      : `Read columns ${place} of ${width} as words. To read just one, head it "word".`;
  return {
    separator,
    width,
    headingRows: Math.max(titles, names + 1, Number(isHeaded || standsOut)),
    columns,
    note,
  };
}

/** The table that these lines make, if they hold more than words. With `isHeaded`, the first line is its header. */
export function findTable(lines: readonly Line[], isHeaded: boolean): Table | undefined {
  const first = lines.slice(0, SAMPLE_ROWS);
  for (const separator of CANDIDATES) {
    const parted = first.filter(({ text }) => text.includes(separator));
    // Words followed by commas are a list, not the columns of a table separated by spaces.
    const isProse = separator === ' ' && parted.every(({ text }) => /\p{L}[,;]/u.test(text));
    const sample = parted.length < 2 || isProse ? undefined : sampleOf(first, separator);
    const table = sample && (tableByHeader(sample, isHeaded) ?? tableByContent(sample, isHeaded));
    if (table) return table;
  }
  return undefined;
}

/**
 * Reads lines that the user says are a table, though they hold only words. It takes the column headed "word", or else
 * the first.
 */
export function namedTable(lines: readonly Line[]): Table | undefined {
  if (lines.length === 0) return undefined;
  const separator = SEPARATORS.find((mark) => lines[0].text.includes(mark)) ?? ',';
  const cells = cellsOf(lines[0].text, separator);
  const headed = cells.findIndex(isWordHeading);
  const column = Math.max(headed, 0);
  const note = `Read column ${column + 1} of ${cells.length}.`;
  return { separator, width: cells.length, headingRows: Number(headed >= 0), columns: [column], note };
}

/**
 * Says whether the last row is a total. "Total" counts as an ordinary word, unless only it is capitalised or its
 * number is the column's sum.
 */
function endsInTotals(rows: readonly Row[]): boolean {
  const [last = [], above] = [rows.at(-1)?.cells, rows.slice(0, -1).map(({ cells }) => cells)];
  const at = last.findIndex((cell) => /^(grand )?(total|sum):?$/i.test(cell));
  if (at < 0 || above.length < 2) return false;
  const isSum = (cell: string, c: number) =>
    Number(cell) > 0 && Number(cell) === sum(above, (cells) => Number(cells[c]));
  return (
    last.some(isSum) || (/^\p{Lu}/u.test(last[at]) && !above.some((cells) => /^\p{Lu}/u.test(cells[at])))
  );
}

export function parseTable(lines: readonly Line[], table: Table, tally: WordTally): void {
  const { separator, width, headingRows, columns } = table;
  const hasOpenQuote = lines.filter(({ text }) => hasLoneQuote(text)).length % 2 === 1;
  tally.notes.push(table.note);
  const rows = rowsOf(lines, separator);
  const totals = endsInTotals(rows.slice(headingRows)) ? rows.length - 1 : -1;
  rows.forEach(({ number, cells, fields }, r) => {
    // An open quote would swallow the rows below it.
    if (hasOpenQuote && cells.some((cell) => cell.includes('\n'))) {
      throw new InputError(`Line ${number} opens a quote that is never closed.`);
    }
    const shown = () => fields.join(separator === ' ' ? ' ' : ', ');
    if (r < headingRows) return tally.leaveOut(REASONS.heading, shown());
    if (r === totals) return tally.leaveOut(REASONS.total, shown());
    if (separator === ' ' && cells.length !== width) {
      // Spaces cannot say which cell is missing or split, so "ice cream 12" must not give "ice".
      return tally.addTyped(cells.filter((cell) => !isNumber(cell)).join(' ') || shown(), number);
    }
    const entries = columns.map((c) => cells[c]).filter(Boolean);
    if (entries.length === 0) tally.leaveOut(REASONS.noWord, shown());
    for (const entry of entries) tally.addTyped(entry, number);
  });
}
