/**
 * Words of any symbols as text, one a line: `[Zoë][Ann Lee][12]`. A line begins with a bracket and holds no
 * separator or quote, so a spreadsheet finds no formula or number in it.
 */
import { normalised, escaped, unescaped } from '../../text/letters.ts';
import { excerpt, faultAt, type Line } from '../../text/lines.ts';
import type { WordTally } from './tally.ts';

const SYMBOL = /\[([^[\]",]+)\]/g;
/** The characters to escape. A space is left as it is, unless a spreadsheet formula could begin after it. */
const UNSAFE = /[[\]\\",;|\p{C}]|[^\S ]| (?![\p{L}\p{N}])/gu;

function bracketed(label: string): string {
  const text = escaped(label, UNSAFE);
  // The reader composes accents, so escape them if that could make two labels equal.
  return `[${text === normalised(text) ? text : escaped(text, /[^ -~]/gu)}]`;
}

export const formatBracketed = (symbols: readonly string[]): string => symbols.map(bracketed).join('');

export const isBracketed = (text: string): boolean => text.replace(SYMBOL, '').trim() === '';

export function parseBracketed(lines: readonly Line[], tally: WordTally): void {
  tally.notes.push('Read each pair of brackets as one symbol.');
  for (const { number, text } of lines) {
    if (!isBracketed(text)) {
      throw faultAt(
        number,
        `"${excerpt(text)}" does not have each symbol in brackets, as the first line does.`,
      );
    }
    const symbols = Array.from(text.matchAll(SYMBOL), ([, label]) => unescaped(label));
    tally.addSymbols(symbols, number, text);
  }
}
