/** Text as numbered lines, and messages that name one. */
import { InputError } from '../input-error.ts';
import { counted, listed } from '../prose.ts';
import { normalised } from './letters.ts';

export interface Line {
  /** The line number, counted from 1 as in an editor. */
  readonly number: number;
  readonly text: string;
  /** The text as written, where a tab at either end may stand for an empty cell. */
  readonly untrimmed?: string;
}

const EXCERPT_LENGTH = 40;

/** Every line as it is written, whichever system's line ends it has. */
export const linesOf = (text: string): Line[] =>
  text.split(/\r\n?|\n/).map((line, i) => ({ number: i + 1, text: line }));

/** The lines that are neither blank nor a # comment, trimmed and in Unicode's composed form. */
export const contentLines = (text: string): Line[] =>
  linesOf(normalised(text))
    .map(({ number, text }) => ({ number, text: text.trim(), untrimmed: text }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));

/** Trimmed, with one space for each run of white space. */
export const singleSpaced = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Splits `items` into blocks, starting a new block at each item for which `isFirst` holds. */
export function blocksOf<T>(items: readonly T[], isFirst: (item: T, previous: T) => boolean): T[][] {
  const blocks: T[][] = [];
  items.forEach((item, i) => {
    if (i === 0 || isFirst(item, items[i - 1])) blocks.push([]);
    blocks[blocks.length - 1].push(item);
  });
  return blocks;
}

export const followsGap = (line: Line, previous: Line): boolean => line.number > previous.number + 1;

/** Runs `task`, and puts `place` before the message of any InputError. */
export function located<T>(place: string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

export const faultAt = (line: number, cause: string, column?: number): InputError =>
  new InputError(`Line ${line}${column ? `, column ${column}` : ''}: ${cause}`);

/** The number of the line that holds the character at `offset`. */
export const lineAt = (text: string, offset: number): number => linesOf(text.slice(0, offset)).length;

/** Shortens a text so that it can be quoted in a message. */
export const excerpt = (text: string): string =>
  text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;

/** "3 sets (S1, S2 and S3)", with only the first few names. */
export const countedWithNames = (names: readonly string[], singular: string, plural?: string): string =>
  counted(names.length, singular, plural) + (names.length > 0 ? ` (${listed(names.map(excerpt), 6)})` : '');
