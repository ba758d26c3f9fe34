/** What the texts of expressions, grammars and machines have in common. */
import { range } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { MAX_LANGUAGE_CHARACTERS } from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { requireShortText } from '../../text/decode.ts';
import { escaped, normalised, unescaped } from '../../text/letters.ts';
import { contentLines, type Line } from '../../text/lines.ts';

export const ARROW = /-{1,2}>|={1,2}>|::=|:=|[→⟶⇒⟹↦]|\\(?:to|rightarrow)\b/u;

/** A character with its accents. */
export const CHARACTER = /\P{M}\p{M}*|\p{M}+/u;

/** A symbol of any name, such as `Zoë`. */
export const NAMED_SYMBOL = /`[^`]+`/;

const MOST_IN_RANGE = 1000;

export const accentedCharactersOf = (text: string): string[] => text.match(new RegExp(CHARACTER, 'gu')) ?? [];

/** The lines that are not blank, a spreadsheet's empty row, a code fence or a comment. Invisible characters are dropped. */
export function languageLines(text: string): Line[] {
  requireShortText(text, MAX_LANGUAGE_CHARACTERS);
  return contentLines(text.replace(/\p{Cf}/gu, '').replace(/[^\S\r\n\t]/g, ' ')).filter(
    (line) => !/^(\/\/|[%;]+\s|[\s,;]{2,}$|```\w*$)/.test(line.text),
  );
}

export const parseNamedSymbol = (text: string): string => unescaped(text.slice(1, -1));

/** Escapes whatever a reader might take for syntax, drop or compose. */
export function formatNamedSymbol(label: string): string {
  const unsafe = label === normalised(label) ? /[^\p{L}\p{N} _.+-]| (?= )/gu : /[^a-z\d]/gu;
  return `\`${escaped(label, unsafe)}\``;
}

/** The characters from one to another, as in a-z. */
export function symbolRange(from: string, to: string): string[] {
  if ([...from].length !== 1 || [...to].length !== 1) {
    throw new InputError('A range needs a single character at each end.');
  }
  const [first, last] = [from, to].map((end) => end.codePointAt(0) as number);
  if (first > last) throw new InputError(`The range ${from}-${to} runs backwards.`);
  if (last - first >= MOST_IN_RANGE) {
    throw new InputError(`The range ${from}-${to} has more than ${formatNumber(MOST_IN_RANGE)} symbols.`);
  }
  return range(first, last + 1).map((code) => String.fromCodePoint(code));
}

const ITEM = new RegExp(`${NAMED_SYMBOL.source}|'[^'\\s]+'|"[^"]+"|[^\\s,;]+`, 'g');

export const unquoted = (item: string): string =>
  /^`.+`$/.test(item) ? parseNamedSymbol(item) : item.replace(/^(['"])(.+)\1$/, '$2');

/** The items of "a b", "a, b" or "{a, b}", still in their quotes. */
export const itemsOf = (text: string): string[] => text.replace(/^\{(.*)\}$/, '$1').match(ITEM) ?? [];

/** An alphabet as a list, in which a-z is a range and 01 is two symbols unless `isSymbol` knows it. */
export function parseSymbolList(text: string, isSymbol: (item: string) => boolean = () => false): string[] {
  const labels = itemsOf(text).flatMap((item) => {
    if (unquoted(item) !== item || isSymbol(item)) return unquoted(item);
    const [, from, to] = /^(.)-(.)$/u.exec(item) ?? [];
    return from ? symbolRange(from, to) : accentedCharactersOf(item);
  });
  if (labels.length === 0) throw new InputError('The alphabet has no symbols.');
  return [...new Set(labels)];
}
