/** Dictionaries as files. All forms read back as the same words in the same order, whatever the symbols. */
import { spellings, type Dictionary } from '../dictionary.ts';
import { isWord, lettersOf } from '../../text/letters.ts';
import { formatBracketed } from './bracketed.ts';

/**
 * Says whether a word would be read back unchanged from plain text. The whole word is tested, since two adjacent
 * letters may compose into one, as Hangul jamo do.
 */
function readsBackPlain(symbols: readonly string[]): boolean {
  const word = symbols.join('');
  const letters = lettersOf(word);
  return (
    isWord(word) && letters.length === symbols.length && letters.every((letter, p) => letter === symbols[p])
  );
}

/** One word a line: plain if every symbol is a lower-case letter, and otherwise as `[Zoë][12][A]`. */
export function formatWordsText(dictionary: Dictionary): string {
  const words = spellings(dictionary);
  const isPlain = words.every(readsBackPlain);
  return words.map((word) => `${isPlain ? word.join('') : formatBracketed(word)}\n`).join('');
}

/** All the words on one line, with no line end: plain if they can be, and otherwise as JSON. */
export function formatWordsLine(dictionary: Dictionary): string {
  const words = spellings(dictionary);
  return words.every(readsBackPlain)
    ? words.map((word) => word.join('')).join(' ')
    : JSON.stringify({ words });
}

/** `{"words": [...]}`, with each word an array of symbols. */
export function formatWordsJson(dictionary: Dictionary): string {
  const lines = spellings(dictionary).map(
    (word) => `  [${word.map((label) => JSON.stringify(label)).join(', ')}]`,
  );
  return `{"words": [\n${lines.join(',\n')}\n]}\n`;
}
