/**
 * Word lists with more columns than words: counts, ranks, parts of speech, definitions. The layout is judged
 * from the first rows, and the choice of column is always noted.
 */
import { mode, range } from 'd3-array';
import { dsvFormat } from 'd3-dsv';
import { InputError } from '../input-error.ts';
import { listed } from '../prose.ts';
import { foldCase, isNumber, isWord } from './letters.ts';
import type { Line } from './lines.ts';
import { excerpt, REASONS, type WordTally } from './word-tally.ts';

const SAMPLE_ROWS = 200;
/** How far down a header may stand, below titles. */
export const MOST_HEADING_ROWS = 10;
/** Rarest first: a file with semicolons may also have decimal commas. */
const DELIMITERS = ['\t', ';', '|', ',', ':', ' '];

const WORD_HEADING =
  /^((head|key)?words?|word[ _]?(list|form)|lemmas?|terms?|entry|tokens?|answers?|wort|wörter|mots?|palabras?|palavras?|parol[ae]|woord|słowo|слов[оа]|λέξη|单词|単語|단어)$/;
const OTHER_HEADING =
  /^(#|id|no|rank|index|counts?|freq(uency)?|length|score|pos|part[ _]of[ _]speech|tag|type|category|level|definition|meaning|hint|notes?)$/;
const PART_OF_SPEECH =
  /^([nvajr]|noun|verb|adj(ective)?|adv(erb)?|prep(osition)?|pron(oun)?|conj(unction)?|det(erminer)?|art(icle)?|interj(ection)?|intj|num(eral)?|aux|adp|propn|nn[ps]*|vb[dgnpz]?|jj[rs]?|rb|in|dt|cc|prp)\.?$/;

export const isWordHeading = (cell: string): boolean => WORD_HEADING.test(foldCase(cell));

export const unquoted = (text: string): string => /^["'“‘„«](.*)["'”’“»]$/.exec(text)?.[1] ?? text;

interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

interface Table {
  readonly delimiter: string;
  readonly width: number;
  /** How many rows are titles or column names. */
  readonly headingRows: number;
  readonly columns: readonly number[];
  readonly note: string;
}

function rowsOf(lines: readonly Line[], delimiter: string): Row[] {
  if (delimiter === ' ') {
    return lines.map(({ number, text }) => ({ number, cells: text.split(/\s+/).map(unquoted) }));
  }
  let next = 0;
  return dsvFormat(delimiter).parseRows(lines.map(({ text }) => text).join('\n'), (cells) => {
    const { number } = lines[Math.min(next, lines.length - 1)];
    next += cells.join('').split('\n').length;
    const row = { number, cells: cells.map((cell) => unquoted(cell.trim())) };
    return row.cells.some(Boolean) ? row : null;
  });
}

function kindOf(column: readonly string[]): 'empty' | 'numbers' | 'labels' | 'words' | 'text' {
  const cells = column.filter(Boolean).map(foldCase);
  const share = (test: (cell: string) => boolean) => cells.filter(test).length / cells.length;
  if (cells.length === 0) return 'empty';
  if (share(isNumber) >= 0.5) return 'numbers';
  if (cells.length >= 2 && share((cell) => PART_OF_SPEECH.test(cell)) > 0.6) return 'labels';
  if (new Set(cells).size * 4 <= cells.length) return 'labels';
  return share(isWord) >= 0.5 ? 'words' : 'text';
}

function tableIn(sample: readonly Line[], delimiter: string): Table | undefined {
  const rows = rowsOf(sample, delimiter).map(({ cells }) => cells);
  // Reversed, so that a tie goes to the body and not to a title.
  const width = mode(rows.toReversed(), (cells) => cells.length);
  if (rows.length < 2 || width < 2 || width > SAMPLE_ROWS) return undefined;
  const top = rows.slice(0, Math.min(MOST_HEADING_ROWS, rows.length - 1));
  const full = rows.filter((cells) => cells.length === width);
  if (full.length * 2 <= rows.length - 1 || full.length < 2) return undefined;
  const kinds = range(width).map((c) => kindOf(full.slice(full.length > 2 ? 1 : 0).map((cells) => cells[c])));
  const ofKind = (...wanted: string[]) => range(width).filter((c) => wanted.includes(kinds[c]));
  const hasData = ofKind('numbers', 'labels').length > 0;
  const namesColumns = (cells: readonly string[]) =>
    cells.length >= width &&
    ofKind('numbers').some((c) => /^[\p{L}#]/u.test(cells[c]) && !/^n\/?a/i.test(cells[c]));

  const header = top.findIndex((cells, r) => {
    if (cells.length < 2 || !cells.some(isWordHeading)) return false;
    // "Our word list" above "form 120 noun" is a title, and "word,120" is an entry.
    if (delimiter === ' ' && (cells.length !== width || kinds[cells.findIndex(isWordHeading)] !== 'words'))
      return false;
    if (cells.some((cell) => isNumber(cell) || PART_OF_SPEECH.test(foldCase(cell)))) return false;
    if (namesColumns(cells) || cells.some((cell) => OTHER_HEADING.test(foldCase(cell)))) return true;
    const isLikeTheRest = rows.every((other) => other.every((cell) => cell.length === cells[0].length));
    return r === 0 && cells.length === width && delimiter !== ' ' && cells.every(Boolean) && !isLikeTheRest;
  });
  if (header >= 0) {
    const column = top[header].findIndex(isWordHeading);
    const note = `Read the column "${top[header][column]}", and ignored the others.`;
    return { delimiter, width, headingRows: header + 1, columns: [column], note };
  }

  const columns = ofKind('words');
  const hasDefinitions = delimiter !== ' ' && columns.join() === '0' && kinds.includes('text');
  if (columns.length === 0 || !(hasData || hasDefinitions)) return undefined;
  const names = top.slice(0, top.findIndex((cells) => cells.length === width && cells.some(isNumber)) + 1);
  const titles = top.findIndex((cells) => cells.length === width || (delimiter !== ' ' && cells.length > 1));
  const place = listed(columns.map((c) => `${c + 1}`));
  return {
    delimiter,
    width,
    headingRows: Math.max(titles, names.findLastIndex(namesColumns) + 1),
    columns,
    note:
      columns.length === 1
        ? `Read column ${place} of ${width}, and ignored the others.`
        : `Read columns ${place} of ${width} as words. To read just one, head it "word".`,
  };
}

/** The table that these lines make, if they hold more than words. */
export function findTable(lines: readonly Line[]): Table | undefined {
  const sample = lines.slice(0, SAMPLE_ROWS);
  for (const delimiter of DELIMITERS) {
    const lines = sample.filter(({ text }) => text.includes(delimiter));
    // Words with a comma after them are no columns of a table parted by spaces.
    if (lines.length < 2 || (delimiter === ' ' && lines.every(({ text }) => /\p{L}[,;]/u.test(text))))
      continue;
    const table = tableIn(sample, delimiter);
    if (table) return table;
  }
  return undefined;
}

export function parseTable(lines: readonly Line[], table: Table, tally: WordTally): void {
  const { delimiter, width, headingRows, columns } = table;
  const quoted = lines.filter(({ text }) => text.split('"').length % 2 === 0);
  tally.notes.push(table.note);
  rowsOf(lines, delimiter).forEach(({ number, cells }, r) => {
    // An open quote would swallow the rows below it.
    if (quoted.length % 2 === 1 && cells.some((cell) => cell.includes('\n'))) {
      throw new InputError(`Line ${number} opens a quote that is never closed.`);
    }
    const shown = () => cells.filter(Boolean).join(delimiter === ' ' ? ' ' : ', ');
    if (r < headingRows) return tally.leaveOut(REASONS.heading, shown());
    if (delimiter === ' ' && cells.length !== width) {
      // Spaces cannot say which cell is missing or split, so "ice cream 12" must not give "ice".
      return tally.addTyped(cells.filter((cell) => !isNumber(cell)).join(' ') || shown(), number);
    }
    const entries = columns.map((c) => cells[c]).filter(Boolean);
    if (entries.length === 0) tally.leaveOut(REASONS.noWord, excerpt(shown()));
    for (const entry of entries) tally.addTyped(entry, number);
  });
}
