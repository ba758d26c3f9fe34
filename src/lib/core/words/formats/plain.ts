/** Reads words separated by lines, spaces, commas or semicolons, perhaps below a title. */
import { isNumber, lettersOf } from '../../text/letters.ts';
import type { Line } from '../../text/lines.ts';
import { REASONS, type WordTally } from './tally.ts';
import { isColumnNames, isWordHeading, MOST_HEADING_ROWS, unquoted } from './table.ts';

const SEPARATOR = /[\t,;|、，；،؛]/;
const ITEM = /"[^"]*"(?!\S)|\S+/g;
/** A label before the words, as in "Week 2: fun, pun". */
const LEAD_IN = /^[^,;:]+:\s+(?=\p{L})/u;
const SAMPLE_LINES = 1000;

/** The text between two separators, split at its spaces. */
type Cell = readonly string[];

const cellsOf = ({ text }: Line): Cell[] =>
  text
    .split(SEPARATOR)
    .map((cell) => cell.match(ITEM) ?? [])
    .filter((items) => items.length > 0);

const BULLET = /^[-*•–]$/;
const wordsIn = (cell: Cell) => cell.filter((item) => !isNumber(item) && !BULLET.test(item));
const lengthOf = (item: string) => lettersOf(unquoted(item)).length;

/** What most of a list looks like, so that a title or a phrase stands out against it. */
function habitsOf(lines: readonly Line[]) {
  const cells = lines.flatMap(cellsOf).map(wordsIn);
  const singles = cells.filter((words) => words.length === 1);
  const isOnePerCell = singles.length > cells.filter((words) => words.length > 1).length;
  const lengths = new Set((isOnePerCell ? singles : cells).flat().map(lengthOf));
  return {
    isOnePerCell,
    hasOneLength: lengths.size === 1,
    /** Says whether the words have the same length as all the others, and so belong to the list. */
    fits: (words: Cell) => lengths.size === 1 && words.every((word) => lengths.has(lengthOf(word))),
  };
}

const isCapitalised = (text: string) => /^["“]?\p{Lu}/u.test(text);

/** How many lines at the top are a title or a column's name. */
function headingLines(lines: readonly Line[]): number {
  const isHeading = (line: Line, i: number) => {
    const next = lines[i + 1];
    if (!next) return isColumnNames(line.text.split(SEPARATOR));
    const words = cellsOf(line).flatMap(wordsIn);
    if (words.length === 0 || line.text.endsWith(':')) return true;
    const body = lines.slice(i + 1, i + SAMPLE_LINES);
    const { isOnePerCell, hasOneLength, fits } = habitsOf(body);
    const isApart =
      next.number > line.number + 1 && body.slice(0, 3).every((l, k) => l.number === next.number + k);
    const standsOut = isCapitalised(line.text) && !isCapitalised(next.text);
    if (isApart && standsOut) return true;
    if (words.length === 1) {
      // A line such as "Lab 2" is a title if the words below it have no numbers.
      if (standsOut && /\s\d+$/.test(line.text) && !body.some(({ text }) => /\d$/.test(text))) return true;
      const isOdd = hasOneLength && !fits(words);
      return isWordHeading(unquoted(words[0])) ? standsOut || isOdd : isApart && isOdd && body.length > 2;
    }
    if (fits(words)) return false;
    const hasPhrase = cellsOf(line).some((cell) => wordsIn(cell).length > 1);
    return hasPhrase && (isOnePerCell || (hasOneLength && (isApart || standsOut)));
  };
  const first = lines.slice(0, MOST_HEADING_ROWS).findIndex((line, i) => !isHeading(line, i));
  // If more lines than that look like headings, they are the list itself.
  return first < 0 && lines.length <= MOST_HEADING_ROWS ? lines.length : Math.max(first, 0);
}

export function parsePlainWords(allLines: readonly Line[], tally: WordTally): void {
  const lines = allLines.filter(({ text }) => /[^\s,;|"]/.test(text));
  const heading = headingLines(lines);
  for (const { text } of lines.slice(0, heading)) tally.leaveOut(REASONS.heading, text);
  const body = lines.slice(heading).map((line) => {
    const [leadIn] = LEAD_IN.exec(line.text) ?? [];
    if (!leadIn || !SEPARATOR.test(line.text)) return line;
    tally.leaveOut(REASONS.heading, leadIn.trim());
    return { ...line, text: line.text.slice(leadIn.length) };
  });
  const { isOnePerCell, hasOneLength, fits } = habitsOf(body.slice(0, SAMPLE_LINES));
  const widths = new Set<number>();
  for (const line of body) {
    let width = 0;
    for (const cell of cellsOf(line)) {
      const words = wordsIn(cell);

      const isPhrase = words.length > 1 && isOnePerCell && !fits(words);
      const entries = isPhrase ? [cell.join(' ')] : cell.filter((item) => !BULLET.test(item));
      for (const entry of entries) tally.addTyped(unquoted(entry), line.number);
      width += isPhrase ? 1 : words.length;
    }
    widths.add(width);
  }
  const [width] = widths;
  const isSpelledOut = body.length > 1 && fits(['a']);
  if (body.length > 1 && widths.size === 1 && width > 1 && (!hasOneLength || isSpelledOut)) {
    tally.notes.push(`Read all ${width} columns as words. To read just one, head it "word".`);
  }
  if (body.length > 1 && isWordHeading(body[0].text)) {
    tally.notes.push(
      `Read "${body[0].text}" on line ${body[0].number} as a word. If it is a heading, put # before it.`,
    );
  }
}
