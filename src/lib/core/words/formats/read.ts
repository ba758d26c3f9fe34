/** Word lists as people keep them. Unless it is named, the format is recognised from the content. */
import { sum } from 'd3-array';
import type { Dictionary } from '../dictionary.ts';
import { InputError } from '../../input-error.ts';
import { counted, formatNumber, listed } from '../../prose.ts';
import { requireReadableSize } from '../../text/decode.ts';
import { linesOf, type Line } from '../../text/lines.ts';
import { REASONS, WordTally, type LeftOut, type WordList } from './tally.ts';
import { isBracketed, parseBracketed } from './bracketed.ts';
import { requireUnmarked } from './incomplete.ts';
import { parseJsonWords } from './json.ts';
import { parsePlainWords } from './plain.ts';
import type { WordFormatName } from './names.ts';
import { isPrinted, parsePrinted } from './printed.ts';
import { findTable, namedTable, parseTable } from './table.ts';
import { normalised } from '../../text/letters.ts';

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

/** A spreadsheet's row may begin with a column called #, or with an error such as #N/A. */
const COMMENT = /^\s*#(?!([A-Z/0]+[!?]?)?[,;\t])/;

/** Unlike `contentLines`, accounts for the comments, and keeps the tabs that stand for empty cells. */
function listLines(source: string, tally: WordTally): Line[] {
  const lines: Line[] = [];
  for (const { number, text } of linesOf(source)) {
    if (COMMENT.test(text)) tally.leaveOut(REASONS.comment, text.trim());
    else if (text.trim()) lines.push({ number, text: text.includes('\t') ? text : text.trim() });
  }
  return lines;
}

function jsonTally(text: string): WordTally {
  const tally = new WordTally('Word');
  parseJsonWords(text, tally);
  return tally;
}

function tallyOf(text: string, format?: WordFormatName): WordTally {
  // Only JSON begins like this, and recognising it now avoids splitting a long list into lines.
  if (format ? format === 'json' : /^\s*[{[]\s*"/.test(text)) return jsonTally(text);
  const tally = new WordTally('Line');
  const lines = listLines(normalised(text), tally);
  if (format ? format === 'java' : isPrinted(lines)) parsePrinted(lines, tally);
  else if (format ? format === 'bracketed' : lines.length > 0 && isBracketed(lines[0].text))
    parseBracketed(lines, tally);
  else if (!format && /^\s*[{[]/.test(text)) return jsonTally(text);
  else {
    const table = format === 'plain' ? undefined : (findTable(lines) ?? (format && namedTable(lines)));
    if (table) parseTable(lines, table, tally);
    else parsePlainWords(lines, tally);
  }
  return tally;
}

/** Every word in `text`, by length, with an account of everything else. */
export function readWordList(text: string, { format }: { format?: WordFormatName } = {}): WordList {
  requireReadableSize(text.length);
  if (text.includes('\0')) throw new InputError('The file is not plain text. Save it as UTF-8 text or CSV.');
  if (!format && MARKUP.test(text))
    throw new InputError('The file is markup, not a word list. Save it as plain text or CSV.');
  requireUnmarked(text);
  const list = tallyOf(text.replace(/^\uFEFF/, ''), format).toList();
  if (list.byLength.size > 0) return list;
  const advice = list.leftOut.some(({ reason }) => reason === REASONS.number)
    ? ['Give a dictionary of symbols other than letters as JSON.']
    : [];
  throw new InputError(['The list has no words.', ...list.leftOut.map(describeLeftOut), ...advice].join(' '));
}

/** Reads the words of one `length`. The length may be omitted if all the words have the same one. */
export function readWords(
  text: string,
  { length, format }: { length?: number; format?: WordFormatName } = {},
): WordsReading {
  const { byLength, leftOut, notes } = readWordList(text, { format });
  const lengths = [...byLength.keys()];
  const present = listed(lengths.map(String), 30);
  if (length === undefined && lengths.length > 1) {
    throw new InputError(`Lengths ${present} are present: choose one with --length.`);
  }
  const dictionary = byLength.get(length ?? lengths[0]);
  if (!dictionary) throw new InputError(`The list has no words of length ${length}, only of ${present}.`);
  const others = sum(byLength.values(), ({ words }) => words.length) - dictionary.words.length;
  const otherLengths = others > 0 ? [`Left out ${counted(others, 'word')} of other lengths.`] : [];
  return { dictionary, notes: [...notes, ...leftOut.map(describeLeftOut), ...otherLengths] };
}
