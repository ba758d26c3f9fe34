/** The lines of an expression, a grammar or a machine, without what stands round them in a document. */
import { MAX_LANGUAGE_CHARACTERS } from '../../limits.ts';
import { requireShortText } from '../../text/decode.ts';
import { contentLines, type Line } from '../../text/lines.ts';
import { refuseProgramFile } from '../../text/program-file.ts';
import { readTypedList, visibleText } from '../../text/typed-list.ts';
import { MATHS_LETTER } from './language-text.ts';

export interface LanguageLine extends Line {
  /** Where the text begins on its line, counted from 1. */
  readonly column: number;
  /** The start of the text, if it looks like a list's bullet or number. Each notation knows whether it can be one. */
  readonly marker: string;
}

const BLOCK_COMMENT = /(?<!\S)(?:\/\*\s[^]*?(\*\/|$)|\(\*\s[^]*?(\*\)|$))/g;
/** A comment, a spreadsheet's empty row, a code fence, a rule under a title, or the edge of a displayed formula. */
const NO_CONTENT = /^(?:\/\/|[%;]+\s|(?:[\s,;]{2,}|(?:```|~~~)\w*|-{3,}|={3,}|\$\$|\\[[\]])$)/;
const BRACKETED_NUMBER = /^\((?:\d+|[a-z]|[ivx]+)\)(?=\s)/;
/** A title is words. With other signs, a line that ends in a colon may be data. */
const TITLE = /^(?:\*\*)?\p{L}[\p{L}\p{N} .,'’#-]*:?(?:\*\*:?)?$/u;
/** LaTeX's dollars, quotation marks, and Markdown's backticks where they hold more than a symbol's name. */
const WRAPPED =
  /^(?:\$\$?([^$]+)\$\$?(?:\s+(?:#|\/\/).*)?|r?"([^"]+)"|r?['‘]([^'‘’]+)['’]|`(?=.*(?:[|*([>→⟶]|::=|\\[^u]))([^`]{2,})`)$/;

/** # and % are symbols in these notations, so each reader finds the comments at the ends of its own lines. */
export function languageLines(text: string, cure: string): LanguageLine[] {
  requireShortText(text, MAX_LANGUAGE_CHARACTERS);
  const visible = visibleText(
    text.replace(/\p{Cf}/gu, '').replace(MATHS_LETTER, (letter) => letter.normalize('NFKC')),
  );
  refuseProgramFile(visible, cure);
  const uncommented = visible.replace(BLOCK_COMMENT, (comment, slash, bracket) =>
    slash || bracket ? comment.replace(/[^\r\n]/g, ' ') : comment,
  );
  const { titles, items } = readTypedList(uncommented);
  const markers = new Map(items.map(({ number, marker }) => [number, marker]));
  const isTitle = (line: Line) =>
    titles.some(({ number }) => number === line.number) && TITLE.test(line.text);
  return contentLines(uncommented)
    .filter((line) => !NO_CONTENT.test(line.text) && !isTitle(line))
    .map(({ number, text, untrimmed = text }) => ({
      number,
      text,
      column: untrimmed.search(/\S/) + 1,
      marker: markers.get(number) || (BRACKETED_NUMBER.exec(text)?.[0] ?? ''),
    }));
}

/** The line with only `part`, which stands in it at `from` or later. */
export const narrowed = (line: LanguageLine, part: string, from = 0): LanguageLine => ({
  number: line.number,
  text: part.trim(),
  column: line.column + line.text.indexOf(part.trim(), from),
  marker: '',
});

export const unmarked = (line: LanguageLine): LanguageLine =>
  narrowed(line, line.text.slice(line.marker.length), line.marker.length);

export function unwrapped(line: LanguageLine): LanguageLine {
  const inside = WRAPPED.exec(line.text)?.slice(1).join('');
  return inside ? narrowed(line, inside, 1) : line;
}
