/** The facts that a line of a transcript can hold, whatever its form. */
import { BLANK } from '../../words/dictionary.ts';
import { InputError } from '../../input-error.ts';
import { isLetter } from '../letters.ts';
import { foldCase, lettersOf } from '../../text/letters.ts';
import { excerpt } from '../../text/lines.ts';

export type PrintedPattern = readonly (string | null)[];

/** Misses so far, guesses left, words left, and the misses charged for one guess. */
export type Counter = 'misses' | 'lives' | 'remaining' | 'cost';

export type CounterClue = { readonly kind: Counter; readonly count: number };

/** How often a message says that the guess occurs. */
export type Copies = number | 'some';

export type Clue =
  | { readonly kind: 'guess'; readonly letter: string }
  | { readonly kind: 'pattern'; readonly pattern: PrintedPattern }
  /** "Sorry, there are no e's", or "Yes, there is one e". */
  | { readonly kind: 'verdict'; readonly letter: string; readonly copies: Copies }
  | CounterClue;

/** What a program prints when a game is over. */
export interface Ending {
  readonly line: number;
  readonly outcome?: 'won' | 'lost';
  readonly word?: PrintedPattern;
  /** Whether it follows a prompt on the same line, so that the last guess was piped in and never shown. */
  readonly followsPrompt: boolean;
  readonly totals?: { readonly line: number; readonly guesses: number; readonly misses: number };
}

export const BLANKS = '_-*.?–—−·•□';
export const isBlank = (cell: string): boolean => cell.length === 1 && BLANKS.includes(cell);

export const spelled = (pattern: PrintedPattern): string => pattern.map((cell) => cell ?? BLANK).join('');

/** Reads a pattern such as `-e--`, `- e - -`, `_E__` or `['-', 'e', '-', '-']`. */
export function parsePrintedPattern(text: string): PrintedPattern | undefined {
  // Word processors turn three dots into one character.
  const cells = lettersOf(text.replace(/[\s,'"[\]`]/g, '').replaceAll('…', '...'));
  if (cells.length === 0 || !cells.every((cell) => isBlank(cell) || isLetter(cell))) return undefined;
  return cells.map((cell) => (isBlank(cell) ? null : cell));
}

export function guessOf(text: string): string {
  if (!isLetter(text)) throw new InputError(`The guess "${excerpt(text)}" is not a letter.`);
  return foldCase(text);
}

export const guessClue = (text: string): Clue => ({ kind: 'guess', letter: guessOf(text) });

export const isGuessHeading = (text: string): boolean => /^(guess|guesses|letter)$/.test(text);
export const isPatternHeading = (text: string): boolean => /^(patterns?|word|mask)$/.test(text);

export function requirePattern(text: string): PrintedPattern {
  const pattern = parsePrintedPattern(text);
  if (!pattern)
    throw new InputError(`"${excerpt(text)}" is not a pattern of letters and blanks, such as -e--.`);
  return pattern;
}

export const patternClue = (text: string): Clue => ({ kind: 'pattern', pattern: requirePattern(text) });

/** The counter that a label or a column's heading names. Programs word these freely, so keywords decide. */
export function counterOf(label: string): Counter | undefined {
  const words = label.match(/[a-z]+/g)?.join(' ') ?? '';
  const has = (keywords: string) => new RegExp(`\\b(${keywords})\\b`).test(words);
  if (has('how many|enter|max|maximum|allowed|want|length|used|made|loaded')) return undefined;
  const isLeft = has('left|remains?|remaining');
  if (words === 'miss') return 'cost';
  if (words === 'words' || words === 'remaining' || (has('words?|candidates') && (isLeft || has('possible'))))
    return 'remaining';
  if (has('miss|misses|wrong|incorrect') && isLeft) return 'lives';
  if (/^(misses|(wrong|incorrect) guesses)( so far)?$/.test(words)) return 'misses';
  if (
    /^(guesses|lives)$/.test(words) ||
    (has('guess|guesses|lives|life|tries|try|attempts?|chances?') && isLeft)
  )
    return 'lives';
  return undefined;
}
