/** Reads words separated by lines, spaces, commas or semicolons, perhaps below a title. */
import { InputError } from '../../input-error.ts';
import { isNumber, lettersOf } from '../../text/letters.ts';
import type { Line } from '../../text/lines.ts';
import { isUsual } from '../../text/rows.ts';
import { REASONS, type WordTally } from './tally.ts';
import { isColumnNames, isWordHeading, MOST_HEADING_ROWS, unquoted } from './table.ts';

const SEPARATOR = /[\t,;|、，；،؛]/;
const ITEM = /"[^"]*"(?!\S)|\S+/g;
/** A label before the words, as in "Week 2: fun, pun". */
const LEAD_IN = /^[^,;:=]+[:=](?:\s+(?=\S)|$)/u;
/** What follows a word in brackets, as in "fun (noun)". */
const REMARK = /(?<=\p{L}\S{0,3} ?)(?:\([^()]*\)|\[[^[\]]*\])(?![^\s,;.])/gu;
/** The end of a list in a sentence, "pun, and run.", and LaTeX's end of a line. */
const LAST_AND = / (?<=, |, \p{L}{1,100} )(?:and|or)(?= \p{L}+\.?$)/u;
const LINE_END = /\.$(?<=[,;] ?\p{L}+\.)| ?\\\\$/u;
const SAMPLE_LINES = 1000;

/** The text between two separators, split at its spaces. */
type Cell = readonly string[];

const cellsOf = ({ text }: Line): Cell[] =>
  text
    .split(SEPARATOR)
    .map((cell) => cell.match(ITEM) ?? [])
    .filter((items) => items.length > 0);

const wordsIn = (cell: Cell) => cell.filter((item) => !isNumber(item) && /\p{L}/u.test(item));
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

type Habits = ReturnType<typeof habitsOf>;

const isCapitalised = (text: string) => /^["“]?\p{Lu}/u.test(text);

/** How many lines at the top are a title or a column's name. */
function headingLines(lines: readonly Line[]): number {
  const isHeading = (line: Line, i: number) => {
    const next = lines[i + 1];
    if (!next) return isColumnNames(line.text.split(SEPARATOR));
    const words = cellsOf(line).flatMap(wordsIn);
    if (words.length === 0) return true;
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

/** A line without what is said before, between and after its words. */
function wordsOnly({ number, text }: Line, tally: WordTally): Line {
  if (!/[:=([,;\\]/.test(text)) return { number, text };
  const drop =
    (reason: string, put = '') =>
    (said: string) => (tally.leaveOut(reason, said.trim()), put);
  const words = text
    .replace(REMARK, drop(REASONS.remark))
    .replace(LEAD_IN, drop(REASONS.heading))
    .replace(LAST_AND, drop(REASONS.remark, ','))
    .replace(LINE_END, '');
  return { number, text: words };
}

/** Refuses running text and program code, whose small words and keywords would be taken for entries. */
function requireList(lines: readonly Line[], { hasOneLength, isOnePerCell }: Habits): void {
  const ends = [...lines.slice(0, 1), ...lines.slice(-1)];
  const code = ends.find(
    ({ text }) => /[[\]{}()]/.test(text.replace(/\\\w+\{\p{L}+\}|\(\d+\)/gu, '')) && /[\s,]/.test(text),
  );
  if (code)
    throw new InputError(`Line ${code.number} has a bracket that belongs to no list. Keep only the words.`);
  const isProse = (line: Line) =>
    cellsOf(line).some(
      (cell) =>
        wordsIn(cell).length > 2 && cell.slice(1, -1).some((word) => /^(an?|the|to|of|is)$/.test(word)),
    );
  const sample = lines.slice(0, SAMPLE_LINES);
  const areExplained =
    lines.length > 2 &&
    isUsual(sample, (line) => wordsIn(cellsOf(line).flat()).length > 2) &&
    new Set(sample.map((line) => lengthOf(cellsOf(line)[0]?.[0] ?? ''))).size === 1;
  if (hasOneLength || lines.length < 2 || !(areExplained || (!isOnePerCell && sample.some(isProse)))) return;
  throw new InputError(
    `Line ${lines[0].number} looks like a sentence, or a word and its meaning. Put a colon before each meaning, or name the format plain to read every word.`,
  );
}

/** With `isGuess`, nobody has said that all of the text is words, so text that suggests otherwise is refused. */
export function parsePlainWords(allLines: readonly Line[], tally: WordTally, { isGuess = false } = {}): void {
  const lines = allLines.map((line) => wordsOnly(line, tally)).filter(({ text }) => /[^\s,;|"]/.test(text));
  const heading = headingLines(lines);
  for (const { text } of lines.slice(0, heading)) tally.leaveOut(REASONS.heading, text);
  const body = lines.slice(heading);
  const habits = habitsOf(body.slice(0, SAMPLE_LINES));
  const { isOnePerCell, hasOneLength, fits } = habits;
  if (isGuess) requireList(body, habits);
  const hasNumbers = isUsual(body, ({ text }) => /\d/.test(text));
  const widths = new Set<number>();
  for (const line of body) {
    let width = 0;
    for (const cell of cellsOf(line)) {
      const words = wordsIn(cell);

      // Among words with no numbers, "Week 2" and "20 words" are phrases too.
      const isPhrase = isOnePerCell && (words.length > 1 ? !fits(words) : !hasNumbers && cell.some(isNumber));
      const entries = isPhrase ? [cell.join(' ')] : cell;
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
  const isOnlyCapital = isOnePerCell && body.findLastIndex(({ text }) => isCapitalised(text)) === 0;
  if (body.length > 1 && (isWordHeading(body[0].text) || isOnlyCapital)) {
    tally.notes.push(
      `Read "${body[0].text}" on line ${body[0].number} as a word. If it is a heading, put # before it.`,
    );
  }
}
