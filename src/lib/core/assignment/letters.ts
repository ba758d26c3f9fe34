import { isWord, lettersOf } from '../text/letters.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { InputError } from '../input-error.ts';

export const isLetter = (text: string): boolean => isWord(text) && lettersOf(text).length === 1;

/** Refuses symbols other than letters, since a student's program prints a word as plain letters and dashes. */
export function requireLetters({ symbols }: Dictionary): void {
  const other = symbols.find((label) => !isLetter(label) || lettersOf(label)[0] !== label);
  if (other !== undefined) {
    throw new InputError(
      `An assignment's words are made of lower-case letters, and these have the symbol ${JSON.stringify(other)}.`,
    );
  }
}
