/** A transcript as typed: a guess and its pattern on each line, and perhaps some numbers. */
import { InputError } from '../../input-error.ts';
import { counted, listed } from '../../prose.ts';
import { isLetter } from '../letters.ts';
import type { Line } from '../../text/lines.ts';
import {
  counterOf,
  isBlank,
  isGuessHeading,
  isPatternHeading,
  parsePrintedPattern,
  type Clue,
  type Counter,
  type PrintedPattern,
} from './clues.ts';
import { counterClues } from './output.ts';
import type { TurnLog } from './turn-log.ts';
import { excerpt } from '../../text/lines.ts';

/** What the numbers after a pattern count. */
type Columns = readonly (Counter | undefined)[];

const SEPARATORS = /(?:[-=]>|[\s,;:|=>→"'`[\]()])+/u;
const HEADING = /[a-z]+(?:[ _](?:left|remaining|so far)\b)?/g;
const TURN_NUMBER = /^[|"( ]*(?:turn |guess )?\d+[.)]?/;
const LABELS = /\b(?:guess|pattern) ?[:=]|\b(?:guess|pattern) (?=\S)/g;
const COSTS = new Map([
  ['miss', 1],
  ['hit', 0],
]);

/** Returns what each column counts, or undefined if the line is not a table's heading. */
function columnsOf(text: string): Columns | undefined {
  const headings: string[] = text.replace('misses remaining', 'misses, words').match(HEADING) ?? [];
  const at = headings.findIndex(isPatternHeading);
  if (at < 1 || text.includes(':') || !isGuessHeading(headings[at - 1])) return undefined;
  return headings.slice(at + 1).map(counterOf);
}

const cellsOf = (text: string) =>
  text
    .replace(/(?<= \d{1,3}),(?=\d{3}( |$))/g, '')
    .replace(TURN_NUMBER, '')
    .replace(LABELS, '')
    .split(SEPARATORS)
    .filter(Boolean);

/** The clues in cells such as `e`, `-e--` or `e`, `-`, `e`, `-`, `-`, or in either part alone. */
function turnClues(cells: readonly string[], log: TurnLog): Clue[] | undefined {
  const isSpaced = cells.every((cell) => isBlank(cell) || isLetter(cell));
  // Beside an unspaced pattern, a lone dash is a bullet or a separator.
  const [letter = '', ...rest] = isSpaced ? cells : cells.filter((cell) => !isBlank(cell));
  if (isLetter(letter) && rest.length === 0) return [{ kind: 'guess', letter }];
  if (isLetter(letter) && (isSpaced ? cells.length !== log.length || !log.isWaiting : rest.length === 1)) {
    const pattern = parsePrintedPattern(rest.join(''));
    return (
      pattern && [
        { kind: 'guess', letter },
        { kind: 'pattern', pattern },
      ]
    );
  }
  const pattern = isSpaced || cells.length === 1 ? parsePrintedPattern(cells.join('')) : undefined;
  if (!pattern || (!pattern.includes(null) && !log.couldSpell(pattern))) return undefined;
  const isRuler = !log.isWaiting && pattern.every((cell) => cell === null);
  return isRuler ? [] : [{ kind: 'pattern', pattern }];
}

/** Returns the clues in a row, or undefined for a title or a remark. */
function cluesOf(text: string, columns: Columns, log: TurnLog): Clue[] | undefined {
  const cells = cellsOf(text);
  const cost = cells.length > 2 ? COSTS.get(cells[cells.length - 1]) : undefined;
  if (cost !== undefined) cells.pop();
  const counts = cells.splice(cells.findLastIndex((cell) => !/^-?\d+$/.test(cell)) + 1).map(Number);
  const clues = turnClues(cells, log);
  if (!clues) {
    if (!/\p{L}/u.test(text)) return [];
    const hasPattern = cells.some(
      (cell) => /[-_]{2}|^[-_].|.[-_]$/.test(cell) && parsePrintedPattern(cell)?.length === log.length,
    );
    if (
      hasPattern ||
      cells.filter(isBlank).length > 1 ||
      (isLetter(cells[0] ?? '') && (cells.length === 2 || log.hasBegun))
    ) {
      throw new InputError(`"${excerpt(text)}" is not one guess followed by its pattern, such as "e -e--".`);
    }
    const counters = counterClues(text);
    return counters.length > 0 ? counters : undefined;
  }
  if (cells.length === 0) return [];
  if (counts.length > 0 && counts.length !== columns.length) {
    throw new InputError(
      `The row has ${counted(counts.length, 'number')} after its pattern, and ${counted(columns.length, 'heading')} to say what is counted. Begin with a line such as "guess, pattern, misses, words left".`,
    );
  }
  return [
    ...clues,
    ...counts.flatMap((count, i) => (columns[i] ? [{ kind: columns[i], count }] : [])),
    ...(cost === undefined ? [] : [{ kind: 'cost', count: cost } as const]),
  ];
}

export const isHeading = (text: string): boolean => columnsOf(text) !== undefined;

/** The pattern of a line that is a guess and its pattern, with no more than numbers beside them. */
export function typedPattern(text: string): PrintedPattern | undefined {
  const [guess = '', ...rest] = cellsOf(text).filter((cell) => !/^-?\d+$/.test(cell) && !COSTS.has(cell));
  const isOneRun = rest.length === 1 || rest.every((cell) => isBlank(cell) || isLetter(cell));
  // A spaced pattern with no guess would look the same, unless some blank is left.
  if (!isLetter(guess) || !isOneRun || (rest.length > 1 && !rest.some(isBlank))) return undefined;
  const pattern = parsePrintedPattern(rest.join(''));
  return pattern?.includes(null) || pattern?.includes(guess) ? pattern : undefined;
}

export const hasTypedRow = (lines: readonly Line[], length: number): boolean =>
  lines.some(({ text }) => {
    const pattern = typedPattern(text);
    return isHeading(text) || (pattern?.length === length && pattern.includes(null));
  });

export function readRows(lines: readonly Line[], log: TurnLog): void {
  let columns: Columns = [];
  const skipped: string[] = [];
  for (const { number, text } of lines) {
    const heading = columnsOf(text);
    if (heading) columns = heading;
    else {
      log.read(`Line ${number}`, () => {
        const clues = cluesOf(text, columns, log);
        if (!clues) skipped.push(`${number}`);
        return clues ?? [];
      });
    }
  }
  if (skipped.length > 0)
    log.notes.push(`Found no turn in ${skipped.length === 1 ? 'line' : 'lines'} ${listed(skipped)}.`);
}
