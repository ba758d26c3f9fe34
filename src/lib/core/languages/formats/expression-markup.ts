/** Tells an expression from what people write round it: a name, quotation marks, a list's number, a sentence. */
import { faultAt } from '../../text/lines.ts';
import { languageLines, narrowed, unmarked, unwrapped, type LanguageLine } from './language-lines.ts';
import { NAMED_SYMBOL } from './language-text.ts';
import type { Token } from './pattern.ts';

export interface ExpressionText {
  readonly lines: readonly LanguageLine[];
  /** What follows "Σ =". */
  readonly alphabet?: LanguageLine;
  /** The "L =" before the expression. */
  readonly name?: string;
}

const ALPHABET = /^(?:alphabet|\\?sigma|[Σ∑])\s*[:=]/iu;
const LITERAL_OR_COMMENT = new RegExp(
  String.raw`${NAMED_SYMBOL.source}|\\.|\[(?:\\.|[^[\]\\])*\]|(?<=\s)(#\s+\p{L}{2}|#\p{L}{3}|\/\/)`,
  'gu',
);
const INDEX = String.raw`(?:_?\p{N}{1,3}|_\{?\w{1,9}\}?)?['′]?(?:\([\p{L}\p{N}_]{1,9}\))?`;
/** "L(G) =" and "Regular expression:" with a space after them, or a single capital as in "L=". */
const NAME = new RegExp(
  String.raw`^(?:\p{L}{1,20}(?: [\p{L}\p{N}]{1,20}){0,3}${INDEX} *(?:::?=|[=:≔])(?=\s|$)|\p{Lu}${INDEX} *=)`,
  'u',
);
const MAY_BE_NAME = new RegExp(String.raw`^(?:\p{L}{1,20}${INDEX}=|\p{Lu}\p{L}{1,20}:)`, 'u');
const EXERCISE_NUMBER = /^[A-Z][a-z]{0,9}\d{1,3}[.)](?=\s)/;
/** These markers are valid expressions too. */
const MAY_BE_SYMBOLS = /^[-+>([]|^\w+\.$/;
const LATEX_COMMAND = /\\(?:mid|cup|cdot|(?:var)?epsilon|lambda)|\^\{?\*/;

function withoutComment(line: LanguageLine): LanguageLine {
  const comment = [...line.text.matchAll(LITERAL_OR_COMMENT)].find((match) => match[1]);
  return comment ? { ...line, text: line.text.slice(0, comment.index).trim() } : line;
}

function withoutMarker(line: LanguageLine): LanguageLine {
  const { number, text } = line;
  const marker = line.marker || (EXERCISE_NUMBER.exec(text)?.[0] ?? '');
  const rest = unmarked({ ...line, marker });
  if (/^[|+∪]/.test(rest.text)) return line;
  if (!MAY_BE_SYMBOLS.test(marker) || NAME.test(rest.text) || ALPHABET.test(rest.text)) return rest;
  throw faultAt(
    number,
    `“${marker}” may mark an item of a list. Remove it or, if it belongs to the expression, put brackets round the whole.`,
  );
}

/** Inside quotation marks and LaTeX, a backslash may belong to them and not to the expression. */
function withoutDelimiters(line: LanguageLine): LanguageLine {
  const { number, text } = line;
  const [, source, flags] = /^\/(.+)\/([dgimsuvx]*)$/.exec(text) ?? [];
  if (/[ix]/.test(flags ?? ''))
    throw faultAt(number, 'Flags are not supported. For either case, write [aA].');
  if (source) return narrowed(line, source, 1);
  if (/^["'‘]/.test(text) && text.includes('\\\\'))
    throw faultAt(
      number,
      'In quotation marks, \\\\ may be one backslash or two. Write the expression without them.',
    );
  const isLatex = text.startsWith('$') || LATEX_COMMAND.test(text);
  const [escape] = (isLatex && /\\[,;:! {}()[\]\\]/.exec(text)) || [];
  if (escape)
    throw faultAt(number, `In LaTeX, “${escape}” is not a symbol. Write the expression without it.`);
  return unwrapped(line);
}

export function readExpressionText(text: string): ExpressionText {
  const lines: LanguageLine[] = [];
  let alphabet: LanguageLine | undefined;
  let name: string | undefined;
  for (const written of languageLines(text, 'Give only the expression, such as (a|b)*abb.')) {
    const isFirst = lines.length === 0 && !name;
    const line = withoutDelimiters(
      isFirst ? withoutMarker(withoutComment(written)) : withoutComment(written),
    );
    const { number, text } = line;
    const after = (start: string) => narrowed(line, text.slice(start.length), start.length);
    const [declaration] = ALPHABET.exec(text) ?? [];
    const [named] = NAME.exec(text) ?? [];
    const [doubtful] = MAY_BE_NAME.exec(text) ?? [];
    if (declaration) {
      if (alphabet) throw faultAt(number, `Line ${alphabet.number} already gives the alphabet.`);
      alphabet = after(declaration);
    } else if (named) {
      if (!isFirst)
        throw faultAt(
          number,
          `“${named}” begins another expression. Give only one, and put # before a title.`,
        );
      name = named;
      lines.push(withoutDelimiters(after(named)));
    } else if (doubtful) {
      const sign = doubtful.slice(-1);
      throw faultAt(
        number,
        `“${doubtful}” may be a name. If it is, put a space after it. For the symbol ${sign}, write \\${sign}.`,
      );
    } else lines.push(line);
    if (/^L\(.{3,}\)$/.test(lines.at(-1)?.text ?? ''))
      throw faultAt(number, 'L(…) may mean “the language of”. Remove the L or, for the symbol, write [L].');
    if (/[^\s|+∪]\s+\(\d+\)$/.test(text))
      throw faultAt(
        number,
        'The last brackets may hold the formula’s number. Remove them, or else the space before them.',
      );
    if (name && /[^\\]\.$/.test(text))
      throw faultAt(number, 'The last dot may end a sentence. Remove it or, for any symbol, write (.).');
  }
  return { lines, alphabet, name };
}

const isSign = ({ kind, text }: Token) => kind === 'atom' && /^(?![.∅])[\p{P}\p{Sm}]$/u.test(text);
const isLetter = (token?: Token) => token?.kind === 'atom' && /^(?![εϵλΛΣ])\p{L}\p{M}*$/u.test(token.text);
const endsTerm = (token?: Token) => token !== undefined && token.kind !== 'or' && token.kind !== 'open';
const beginsTerm = (token?: Token) => token?.kind === 'atom' || token?.kind === 'open';

/**
 * Nearly any text is a valid expression. This refuses what more likely belongs to a sentence, a comment or another
 * notation, and returns the signs that are read as symbols.
 */
export function checkedSigns(tokens: readonly Token[]): string[] {
  const isApart = (i: number) => (tokens[i - 1].column ?? 0) + tokens[i - 1].text.length !== tokens[i].column;
  const spelled = (from: number, to: number) =>
    tokens
      .slice(Math.max(from, 0), to)
      .map(({ text }) => text)
      .join('');
  /** How many letters, up to three, run on from the i-th token in one direction. */
  function letters(i: number, step: 1 | -1): number {
    let count = 0;
    for (; count < 3 && isLetter(tokens[i]); i += step) {
      count++;
      if (!tokens[i + step] || isApart(Math.max(i, i + step))) break;
    }
    return count;
  }
  let depth = 0;
  tokens.forEach((token, i) => {
    const { kind, text, line, column } = token;
    const [previous, next] = [tokens[i - 1], tokens[i + 1]];
    const follows = endsTerm(previous) && beginsTerm(token);
    if (follows && previous.line < line && depth === 0)
      throw faultAt(
        line,
        `Nothing joins this line to line ${previous.line}. Put | between choices, brackets round a long expression, and # before a title.`,
      );
    depth += kind === 'open' ? 1 : kind === 'close' ? -1 : 0;
    if (follows && isApart(i)) {
      const opens = kind === 'open' ? 1 : 0;
      const [before, after] = [letters(i - 1, -1), letters(i + opens, 1)];
      const isWordBefore = before === 3 && (!opens || /^\p{Lu}/u.test(tokens[0].text));
      const isWordAfter = after > (before > 0 ? 1 : 2) && /[d-w]/.test(spelled(i + opens, i + opens + after));
      if (isWordBefore || isWordAfter || (before > 1 && after > 1 && !opens))
        throw faultAt(
          line,
          'This looks like words. Put # before a comment or a title. If these are symbols, remove the space.',
          column,
        );
    }
    if (!isSign(token)) return;
    const [foreign] = /^(?:<\/?[a-z]+\/?>|->|#[a-z]{4,})/.exec(spelled(i, i + 16)) ?? [];
    if (foreign)
      throw faultAt(
        line,
        `“${foreign}” is a tag, an arrow or a comment. Remove it or, for the symbol ${text}, write \\${text}.`,
        column,
      );
    const isLoose = (follows && isApart(i)) || (beginsTerm(next) && isApart(i + 1));
    const isQuote = /["'‘’]/.test(text) && !(isLetter(previous) && isLetter(next));
    const isLast = !next && endsTerm(previous) && /[,;:]/.test(text);
    if (isLoose || isQuote || isLast || !/[ -~’]/.test(text))
      throw faultAt(
        line,
        `${text} has no meaning here. Remove it or, for the symbol itself, write \\${text}.`,
        column,
      );
  });
  return [...new Set(tokens.filter(isSign).map(({ text }) => text))];
}
