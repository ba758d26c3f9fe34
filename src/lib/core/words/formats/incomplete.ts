/**
 * A word list that may be incomplete carries a mark that says so. Otherwise its value, which is only a bound, would
 * be shown as exact.
 */
import { InputError } from '../../input-error.ts';
import { counted } from '../../prose.ts';

/** Matches the mark, even if a spreadsheet has put it in quotes. */
const MARK = /^[^\S\r\n]*"?# Incomplete list:/im;

/** The line that heads such a list in plain text. */
export const incompleteMark = (unknownCount: number): string =>
  `# Incomplete list: the machine gave no answer on ${counted(unknownCount, 'string')}.`;

/** The error for such a list. `mark` tells the user what to remove in order to use the list anyway. */
export const incompleteList = (mark: string): InputError =>
  new InputError(
    `This list may be incomplete: its machine left some strings unknown. Give it more steps, or remove ${mark} to use just these words.`,
  );

export function requireUnmarked(text: string): void {
  if (MARK.test(text)) throw incompleteList('the line "# Incomplete list"');
}
