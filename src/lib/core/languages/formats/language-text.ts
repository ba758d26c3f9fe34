/** What the texts of expressions, grammars and machines have in common. */
import { range } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { formatNumber } from '../../prose.ts';
import { escaped, normalised, unescaped } from '../../text/letters.ts';
import { excerpt } from '../../text/lines.ts';

export const ARROW = /(?:--?|[–—−])>|={1,2}>|::=|:=|[→⟶⇒⟹↦]|\\(?:to|(?:long)?[Rr]ightarrow)\b/u;

/** Epsilon and lambda, in the forms that keyboards, PDF files and LaTeX give them. */
export const EMPTY_SIGN = /[εϵɛƐλΛ]|\\(?:(?:var)?epsilon|[Ll]ambda)/u;

/** The italic and bold letters of a formula that is copied from a PDF file. They stand for the plain ones. */
export const MATHS_LETTER = /[\u{1D400}-\u{1D7FF}]/gu;

/** A character with its accents. */
export const CHARACTER = /\P{M}\p{M}*|\p{M}+/u;

/** A symbol of any name, such as `Zoë`. */
export const NAMED_SYMBOL = /`[^`]+`/;

const MOST_IN_RANGE = 1000;

export const accentedCharactersOf = (text: string): string[] => text.match(new RegExp(CHARACTER, 'gu')) ?? [];

export const parseNamedSymbol = (text: string): string => unescaped(text.slice(1, -1));

/** Escapes whatever a reader might take for syntax, drop or compose. */
export function formatNamedSymbol(label: string): string {
  const unsafe = label === normalised(label) ? /[^\p{L}\p{N} _.+-]| (?= )/gu : /[^a-z\d]/gu;
  return `\`${escaped(escaped(label, unsafe), MATHS_LETTER)}\``;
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
  /^`.+`$/.test(item) ? parseNamedSymbol(item) : item.replace(/^(?:(['"])(.+)\1|‘(.+)’)$/, '$2$3');

/** The items of "a b", "a, b" or "{a, b}", still in their quotes. */
export const itemsOf = (text: string): string[] =>
  text.replace(/^\\?\{(.*?)\\?\}[.,]?$|^\[(\w.*)\]$/, '$1$2').match(ITEM) ?? [];

/** Refuses a state or a symbol that has a bracket, a separator or a LaTeX command stuck to it. */
export function requirePlain(item: string): string {
  const rest = item.replace(/_\{\w+\}|^\|-$|^-\|$/, '');
  const [sign] =
    (unquoted(item) === item && item.length > 1 && /[\\|/(){}[\]=:<>→"`]|\.$|^[*$]/.exec(rest)) || [];
  if (!sign) return item;
  throw new InputError(
    `${sign} cannot be part of “${excerpt(item)}”. Remove it, or put the whole name in backticks.`,
  );
}

/** An alphabet as a list, in which a-z is a range. A lone item such as 01 is two symbols unless `isSymbol` knows it. */
export function parseSymbolList(text: string, isSymbol: (item: string) => boolean = () => false): string[] {
  const items = itemsOf(text);
  const labels = items.flatMap((item) => {
    if (unquoted(item) !== item || isSymbol(item)) return unquoted(item);
    const [, from, to] = /^(.)-(.)$/u.exec(item) ?? [];
    if (from) return symbolRange(from, to);
    const characters = accentedCharactersOf(item);
    if (
      characters.length === 1 ? item !== '…' : items.length === 1 && !/.-./.test(item) && requirePlain(item)
    )
      return characters;
    throw new InputError(
      `“${excerpt(item)}” is not one symbol. List the symbols as in {a, b, 0-9}, with a longer name in backticks, and put # before a comment.`,
    );
  });
  if (labels.length === 0) throw new InputError('The alphabet has no symbols.');
  return [...new Set(labels)];
}
