/** Word lists as people keep them. The format is recognised from the content. */
import type { Dictionary } from '../hangman/dictionary.ts';
import { InputError } from '../input-error.ts';
import { counted, formatNumber, listed } from '../prose.ts';
import { contentLines, type Line } from './lines.ts';
import { requireReadableSize } from './text.ts';
import { REASONS, WordTally, type LeftOut, type WordList } from './word-tally.ts';
import { isBracketed, parseBracketed } from './words-bracketed.ts';
import { parseJsonWords } from './words-json.ts';
import { parsePlainWords } from './words-plain.ts';
import { findTable, parseTable } from './words-table.ts';

export { foldCase, lettersOf } from './letters.ts';
export type { LeftOut, WordList };

export interface WordsReading {
  readonly dictionary: Dictionary;
  /** What the reader left out or assumed, a sentence each. */
  readonly notes: string[];
}

/** XML, HTML, RTF and PDF, whose keywords would otherwise be read as words. */
const MARKUP = /^\s*(<\?xml|<!doctype|<html|\{\\rtf|%PDF)/i;

/** "Left out duplicates (2): "fun" and "run"." */
export function describeLeftOut({ reason, count, examples }: LeftOut): string {
  const more = count > examples.length ? [`${formatNumber(count - examples.length)} more`] : [];
  return `Left out ${reason} (${formatNumber(count)}): ${listed([...examples.map((text) => `"${text}"`), ...more])}.`;
}

/** Lines as a table needs them: a row may begin with an empty cell, and a header with a column called #. */
function tableLines(text: string): Line[] {
  return text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line, i) => ({ number: i + 1, text: line }))
    .filter((line) => !/^\s*($|#(?![,;\t]))/.test(line.text));
}

function tallyOf(text: string): WordTally {
  const lines = contentLines(text);
  const first = lines[0]?.text ?? '';
  const hasBrackets = first !== '' && isBracketed(first);
  const isJson = !hasBrackets && /^\s*[{[]/.test(text);
  const tally = new WordTally(isJson ? 'Word' : 'Line');
  if (isJson) parseJsonWords(text.replace(/^\uFEFF/, ''), tally);
  else if (hasBrackets) parseBracketed(lines, tally);
  else {
    const rows = tableLines(text);
    const table = findTable(rows);
    if (table) parseTable(rows, table, tally);
    else parsePlainWords(lines, tally);
  }
  return tally;
}

/** Every word in `text`, by length, with an account of everything else. */
export function readWordList(text: string): WordList {
  requireReadableSize(text.length);
  if (text.includes('\0')) throw new InputError('The file is not plain text. Save it as UTF-8 text or CSV.');
  if (MARKUP.test(text))
    throw new InputError('The file is markup, not a word list. Save it as plain text or CSV.');
  const list = tallyOf(text).toList();
  if (list.byLength.size > 0) return list;
  const advice = list.leftOut.some(({ reason }) => reason === REASONS.number)
    ? ['Give a dictionary of symbols other than letters as JSON.']
    : [];
  throw new InputError(['The list has no words.', ...list.leftOut.map(describeLeftOut), ...advice].join(' '));
}

/** The words of one `length`, which may be left out if they all have the same. */
export function readWords(text: string, { length }: { length?: number } = {}): WordsReading {
  const { byLength, leftOut, notes } = readWordList(text);
  const lengths = [...byLength.keys()];
  const present = listed(lengths.map(String), 30);
  if (length === undefined && lengths.length > 1) {
    throw new InputError(`Lengths ${present} are present: choose one with --length.`);
  }
  const dictionary = byLength.get(length ?? lengths[0]);
  if (!dictionary) throw new InputError(`The list has no words of length ${length}, only of ${present}.`);
  const others = [...byLength.values()].reduce(
    (sum, { words }) => sum + words.length,
    -dictionary.words.length,
  );
  const otherLengths = others > 0 ? [`Left out ${counted(others, 'word')} of other lengths.`] : [];
  return { dictionary, notes: [...notes, ...leftOut.map(describeLeftOut), ...otherLengths] };
}
