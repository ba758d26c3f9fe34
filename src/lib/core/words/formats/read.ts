/** Word lists as people keep them. Unless it is named, the format is recognised from the content. */
import { sum } from 'd3-array';
import type { Dictionary } from '../dictionary.ts';
import { InputError } from '../../input-error.ts';
import { counted, formatNumber, listed } from '../../prose.ts';
import { requireReadableSize } from '../../text/decode.ts';
import { contentLines, excerpt, linesOf, type Line } from '../../text/lines.ts';
import { joinQuotedLines } from '../../text/rows.ts';
import { readTypedList } from '../../text/typed-list.ts';
import { REASONS, WordTally, type LeftOut, type WordList } from './tally.ts';
import { isBracketed, parseBracketed } from './bracketed.ts';
import { parseDefinitions, parseStems } from './entries.ts';
import { requireUnmarked } from './incomplete.ts';
import { parseJsonWords } from './json.ts';
import { parsePlainWords } from './plain.ts';
import type { WordFormatName } from './names.ts';
import { isPrinted, parsePrinted } from './printed.ts';
import { findTable, namedTable, parseTable, unquoted } from './table.ts';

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

/** A spreadsheet's column called #, or an error such as #N/A, is put in quotes, since it is no comment. */
const HASH_CELL = /(?<=^|^\| ?)#(?:[A-Z/0]+[!?]?)?(?=[,;\t]| ?\|)/gm;
const COUNT = /^(\d+)(?: words)?:?$/i;
const JSON_START = /^\s*(\{\s*"|\[\s*[[{"])/;

function jsonTally(text: string): WordTally {
  const tally = new WordTally('Word');
  parseJsonWords(text, tally);
  return tally;
}

/** The list's own lines, with an account of its titles and comments. `header` is that of a Markdown table. */
function listLines(text: string, tally: WordTally): { lines: Line[]; titles: Line[]; header?: Line } {
  const list = readTypedList(joinQuotedLines(text).replace(HASH_CELL, '"$&"'));
  const { header, items, apart } = list;
  for (const comment of list.comments) tally.leaveOut(REASONS.comment, comment);
  // If the words are bold too, the first few are no titles.
  const isBold = ({ text }: Line) => /^(\*\*|__|\\textbf).*[^:]$/.test(text) && !/\s/.test(unquoted(text));
  const bold = items.length > 0 && isBold(items[0]) ? list.titles.filter(isBold) : [];
  const isBelowTitle =
    apart > 0 &&
    !items[0].marker &&
    /^[^,;[{]*$/.test(items[0].text) &&
    (items[apart].marker || /^[[{]/.test(items[apart].text));
  const above = header ? items.findIndex(({ number }) => number > header.number) : isBelowTitle ? apart : 0;
  const titles = [
    ...list.titles.filter((title) => !bold.includes(title)),
    ...items.slice(0, Math.max(above, 0)),
  ];
  for (const title of titles) tally.leaveOut(REASONS.heading, title.text);
  // A tab at either end may stand for an empty cell.
  const written = (line: Line) => (line.untrimmed?.includes('\t') ? { ...line, text: line.untrimmed } : line);
  return {
    lines: [...bold, ...items.slice(Math.max(above, 0))].map(written),
    titles,
    header: header && written(header),
  };
}

function parseLines(
  lines: Line[],
  header: Line | undefined,
  isCounted: boolean,
  tally: WordTally,
  format?: WordFormatName,
): void {
  if (format ? format === 'java' : isPrinted(lines)) return parsePrinted(lines, tally);
  if (!format && !header && (parseStems(lines, isCounted, tally) || parseDefinitions(lines, tally))) return;
  const rows = header ? [header, ...lines] : lines;
  const table =
    format === 'plain' ? undefined : (findTable(rows, header !== undefined) ?? (format && namedTable(rows)));
  if (table) return parseTable(rows, table, tally);
  if (header) tally.leaveOut(REASONS.heading, header.text);
  parsePlainWords(lines, tally, { isGuess: !format });
}

/** A sign in most entries is markup that no reader knows, and the few words without it are not the list. */
function requireMostlyWords({ marked, entries }: WordTally): void {
  if (marked.length < 2 || 2 * marked.length < entries) return;
  throw new InputError(
    `Line ${marked[0].place} has "${excerpt(marked[0].entry)}", and ${counted(marked.length - 1, 'more entry', 'more entries')} of ${formatNumber(entries)} are not just letters either. Keep only the words, or give other symbols as JSON.`,
  );
}

function tallyOf(text: string, format?: WordFormatName): WordTally {
  // Only JSON begins like this, and recognising it now avoids splitting a long list into lines.
  if (format ? format === 'json' : JSON_START.test(text)) return jsonTally(text);
  const tally = new WordTally('Line');
  // A symbol in brackets may be any sign, so these lines are not searched for markup.
  const first = /^[^\S\r\n]*([^\s#].*)/m.exec(text)?.[1];
  if (format ? format === 'bracketed' : first && isBracketed(first)) {
    parseBracketed(contentLines(text), tally);
    return tally;
  }
  const { lines, titles, header } = listLines(text, tally);
  if (!format && lines.length > 0 && /^[{[]/.test(lines[0].text) && !isPrinted(lines)) {
    const [from, to] = [lines[0].number, lines[lines.length - 1].number];
    const kept = linesOf(text).map(({ number, text }) => (number >= from && number <= to ? text : ''));
    const json = jsonTally(kept.join('\n'));
    for (const title of titles) json.leaveOut(REASONS.heading, title.text);
    return json;
  }
  // A number above other numbers is one of them, and counts nothing.
  const isCounted =
    lines.length > 1 &&
    COUNT.test(lines[0].text) &&
    /\p{L}/u.test(lines[1].text) &&
    !COUNT.test(lines[2]?.text ?? '');
  const count = isCounted ? lines.shift() : titles.find((title) => COUNT.test(title.text));
  parseLines(lines, header, isCounted, tally, format);
  if (format) return tally;
  requireMostlyWords(tally);
  if (!count) return tally;
  const promised = parseInt(count.text);
  if (promised !== tally.entries && promised !== lines.length) {
    throw new InputError(
      `Line ${count.number} promises ${counted(promised, 'word')}, but the list has ${formatNumber(tally.entries)}. If the list is whole, remove that line.`,
    );
  }
  tally.notes.push(`Took line ${count.number} as the number of words.`);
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
