/**
 * Context-free grammars as textbooks write them, E → E+T | (E), and in BNF and EBNF. Brackets, *, + and ? are
 * symbols like any other, unless the grammar puts all its symbols in quotes.
 */
import { spellings, type Dictionary } from '../../words/dictionary.ts';
import { EMPTY_WORD, oneOf, type GrammarReading, type Pattern } from '../grammar.ts';
import { listed } from '../../prose.ts';
import { excerpt, faultAt, located, type Line } from '../../text/lines.ts';
import { formatWord } from './expression.ts';
import { BRACKETED_NAME, plainName, QUOTED, readRules } from './grammar-rules.ts';
import {
  ARROW,
  CHARACTER,
  accentedCharactersOf,
  EMPTY_SIGN,
  NAMED_SYMBOL,
  parseNamedSymbol,
  symbolRange,
} from './language-text.ts';
import { atom, parsePattern, REPEATS, type Token } from './pattern.ts';

const LEXEMES = {
  space: /\s+/,
  quoted: QUOTED,
  named: NAMED_SYMBOL,
  bracketed: BRACKETED_NAME,
  or: /[|∣│｜¦]|\\mid\b/,
  empty: new RegExp(
    String.raw`${EMPTY_SIGN.source}|%empty|(?<![\p{L}\p{N}])(?:[Ee]ps(?:ilon)?|EPS(?:ILON)?|[Ll]ambda|LAMBDA)(?![\p{L}\p{N}])`,
    'u',
  ),
  nothing: /∅|\\emptyset/,
  ranges: /\[(?:[\p{L}\p{N}]-[\p{L}\p{N}])+\]/u,
  dots: /\.\.\.|…/,
  arrow: ARROW,
  latex: /\\(?:[A-Za-z]+|[^\p{L}\p{N}\s|])/u,
  bare: CHARACTER,
};
type Kind = keyof typeof LEXEMES | 'rule';

const STICKY = Object.entries(LEXEMES).map(([kind, form]) => [kind as Kind, new RegExp(form, 'uy')] as const);

interface Lexeme {
  readonly kind: Kind;
  readonly text: string;
  readonly line: number;
  readonly isSpaced: boolean;
  /** Whether a tab or several spaces stand before it. */
  readonly isSetApart: boolean;
}

const isWordy = (text = '') => /[\p{L}\p{N}_]/u.test(text);

/**
 * Returns a scanner that takes the longest rule name at each place. A lower-case name must stand alone, or the word
 * "nun" would contain the rule n.
 */
function scanner(names: ReadonlyMap<string, number>): (line: Line) => Lexeme[] {
  const lengths = [...new Set(Array.from(names.keys(), ({ length }) => length))].sort((a, b) => b - a);
  function lexemeAt(text: string, at: number): [Kind, string] {
    for (const length of isWordy(text[at]) ? lengths : []) {
      const name = text.slice(at, at + length);
      const standsAlone = !isWordy(text[at - 1]) && !isWordy(text[at + length]);
      if (names.has(plainName(name)) && !/[>⟩]$/.test(name) && (standsAlone || /^\p{Lu}/u.test(name)))
        return ['rule', name];
    }
    for (const [kind, form] of STICKY) {
      form.lastIndex = at;
      const [found] = form.exec(text) ?? [];
      if (found) return [kind, found];
    }
    return ['bare', text[at]];
  }
  return ({ number: line, text }) => {
    const lexemes: Lexeme[] = [];
    for (let at = 0; at < text.length;) {
      const [kind, found] = lexemeAt(text, at);
      if (kind !== 'space')
        lexemes.push({
          kind,
          text: found,
          line,
          isSpaced: /\s/.test(text[at - 1] ?? ' '),
          isSetApart: /\t$|\s{2}/.test(text.slice(Math.max(at - 2, 0), at)),
        });
      at += found.length;
    }
    return lexemes;
  };
}

const inQuotes = (text: string) => text.slice(1, -1).replace(/\\(.)/gu, '$1');

/** The symbols that the dots stand for in 0 | 1 | … | 9. */
function elided(lexemes: readonly Lexeme[], i: number): string[] {
  const { line } = lexemes[i];
  const [from, to] = [-1, 1].map((side) => {
    const end = lexemes[i + (lexemes[i + side]?.kind === 'or' ? 2 * side : side)];
    if (lexemes[i + side]?.kind !== 'or' || (end?.kind !== 'bare' && end?.kind !== 'quoted')) {
      throw faultAt(line, 'Dots stand between two single symbols, as in 0 | … | 9.');
    }
    return end.kind === 'quoted' ? inQuotes(end.text) : end.text;
  });
  return located(`Line ${line}`, () => symbolRange(from, to));
}

function operatorOf({ text, line, isSpaced }: Lexeme): Token[] {
  if (text === ',') return [];
  if ('([{'.includes(text)) return [{ kind: 'open', text, line }];
  if (')]}'.includes(text)) return [{ kind: 'close', text, line }];
  if (REPEATS[text] && !isSpaced) return [{ ...REPEATS[text], text, line }];
  throw faultAt(
    line,
    `The other symbols are in quotes, but ${text} is not. ${REPEATS[text] ? 'Quote it, or to repeat something, put it straight after.' : 'Quote it too.'}`,
  );
}

function tokensOf(
  lexemes: readonly Lexeme[],
  names: ReadonlyMap<string, number>,
  isExtended: boolean,
): Token[] {
  function patternOf({ kind, text, line }: Lexeme, i: number): Pattern {
    if (kind === 'empty') return EMPTY_WORD;
    if (kind === 'nothing') return oneOf([]);
    if (kind === 'named' && text.search(ARROW) > 1)
      throw faultAt(line, 'A rule stands inside these backticks. Remove them, and what comes before them.');
    if (kind === 'named') return oneOf([parseNamedSymbol(text)]);
    if (kind === 'dots') return oneOf(elided(lexemes, i));
    if (kind === 'quoted')
      return { kind: 'sequence', parts: accentedCharactersOf(inQuotes(text)).map((c) => oneOf([c])) };
    if (kind === 'ranges') {
      const ends = [...text.matchAll(/(.)-(.)/gu)];
      return oneOf(located(`Line ${line}`, () => ends.flatMap(([, from, to]) => symbolRange(from, to))));
    }
    if (kind === 'latex')
      throw faultAt(
        line,
        `${excerpt(text)} is LaTeX that is not read here. Remove it, and put a symbol in quotes.`,
      );
    if (kind === 'arrow') throw faultAt(line, 'This rule has a second arrow. Give each rule its own line.');
    const rule = kind === 'bare' ? undefined : names.get(plainName(text));
    if (rule !== undefined) return { kind: 'rule', rule };
    if (kind === 'bracketed') throw faultAt(line, `${text} has no rule.`);
    if (/^\p{Lu}/u.test(text))
      throw faultAt(
        line,
        `${wordFrom(lexemes, i)} has no rule. Give it one or, if it is a symbol, put it in quotes.`,
      );
    if (/^["'`“‘]/.test(text))
      throw faultAt(line, `This ${text} is never closed, or marks a name that has no rule.`);
    return oneOf([text]);
  }
  return lexemes.flatMap((lexeme, i): Token[] => {
    const { kind, text, line } = lexeme;
    if (kind === 'or') return [{ kind, text, line }];
    if (kind === 'bare' && isExtended && !/^["'`“‘]/.test(text)) return operatorOf(lexeme);
    return [{ ...atom(patternOf(lexeme, i)), text, line }];
  });
}

/** The bare letters from the i-th on, which may be a misspelled name. */
function wordFrom(lexemes: readonly Lexeme[], i: number): string {
  const end = lexemes.findIndex(
    ({ kind, text, isSpaced }, j) => j > i && (kind !== 'bare' || isSpaced || !isWordy(text)),
  );
  const letters = lexemes.slice(i, end < 0 ? undefined : end).map(({ text }) => text);
  return letters.length > 2 ? letters.join('') : letters[0];
}

/** The right side with its bare symbols as they are typed, ε for the empty word, and □ for anything else. */
const outlineOf = (body: readonly Lexeme[]) =>
  body
    .map(
      ({ kind, text, isSpaced, isSetApart }) =>
        (isSetApart ? '  ' : isSpaced ? ' ' : '') +
        (kind === 'bare' ? text : kind === 'or' ? '|' : kind === 'empty' ? 'ε' : '□'),
    )
    .join('');

const REMARKS = [
  // A rule's number, or words in brackets.
  /(?<=[^| ]  ?)[([](?:\d[\d.]*|(?=[^)\]]*\p{L}{3})[\p{L}\d -]+)[)\]]$/u,
  // A comment in another style.
  /(?<=[^| ]  ?)(?:(?:--|[%;←—–]|<-) ?(?:\p{L}{4}|\p{L}+ \p{L}{2})|# ?\p{L}{2}|# \d+$|where [^□]).*/u,
  /(?<=[^| ] {2})\p{Ll}{2}[^|□]*$/u,
  // Nothing is written beside the empty word, and a set such as {a^n b^n} is no rule.
  /(?<=ε {0,2})[^| ε□].*|[^| □\p{L}\p{N}]ε|^ ?\{[^{}]*[\^ⁿ].*\}$/u,
];

/** Where any character can be a symbol, a remark beside a rule would become part of its words. */
function refuseRemarks(body: readonly Lexeme[]): void {
  const outline = outlineOf(body);
  const [remark] = REMARKS.flatMap((form) => form.exec(outline)?.[0] ?? []);
  if (remark)
    throw faultAt(
      body[body.length - 1].line,
      `“${excerpt(remark.replaceAll('□', '…'))}” may be a remark. If it is, put // before it. If it is symbols, put them in quotes.`,
    );
}

/** As a whole alternative, ^ is the empty word, as in S -> aSb | ^. Among other operators it could be one of them. */
function withCaretAsEmpty(body: readonly Lexeme[]): Lexeme[] {
  const isLoneSign = ({ kind, text }: Lexeme, i: number) =>
    kind === 'bare' && !isWordy(text) && [i - 1, i + 1].every((j) => (body[j]?.kind ?? 'or') === 'or');
  const hasOperators = body.some((lexeme, i) => lexeme.text !== '^' && isLoneSign(lexeme, i));
  return body.map((lexeme, i) => {
    if (lexeme.text !== '^' || !isLoneSign(lexeme, i)) return lexeme;
    if (hasOperators) throw faultAt(lexeme.line, '^ may be the empty word or a symbol. Write ε or `^`.');
    return { ...lexeme, kind: 'empty' };
  });
}

/** Returns notes on the places where the writer may have meant something else. */
function notesOn(bodies: readonly Lexeme[][], isExtended: boolean): string[] {
  const bare = new Set(bodies.flat().flatMap(({ kind, text }) => (kind === 'bare' ? text : [])));
  const operators = [...'([{*+?'].filter((sign) => bare.has(sign));
  const notes = bare.has('#') ? ['# inside a rule is read as a symbol. For a comment there, write //.'] : [];
  if (isExtended && operators.length > 0) {
    notes.push(
      `The symbols are in quotes, so ${listed(operators)} ${operators.length > 1 ? 'are' : 'is'} read as EBNF.`,
    );
  }
  const outline = bodies.map((body) => outlineOf(body).replaceAll(' ', ''));
  if (!isExtended && outline.some((text) => /[^|][*+?](\||$)|\([^()|]*\|[^()|]*\)/.test(text))) {
    notes.push(
      'Brackets, *, + and ? are read as symbols. To use them as in EBNF, put every symbol in quotes.',
    );
  }
  return notes;
}

export function parseGrammar(text: string): GrammarReading {
  const { rules, start } = readRules(text);
  if (start && !rules.some(({ name }) => name === start.text)) {
    throw faultAt(start.number, `The start symbol ${start.text} has no rule.`);
  }
  const order = [...new Set([start?.text ?? rules[0].name, ...rules.map(({ name }) => name)])];
  const names = new Map(order.map((name, rule) => [name, rule]));
  const scan = scanner(names);
  const bodies = rules.map(({ body }) => withCaretAsEmpty(body.flatMap(scan)));
  const all = bodies.flat();
  const hasQuotes = all.some(({ kind, text }) => kind === 'quoted' && text.length > 2);
  const bareLetters = bodies.flatMap((body) =>
    body.flatMap(({ kind, text, line }, i) => (kind === 'bare' && isWordy(text) ? { line, body, i } : [])),
  );
  const isExtended = hasQuotes && bareLetters.length === 0;

  const alternatives = order.map((): Pattern[] => []);
  rules.forEach(({ name }, i) =>
    alternatives[names.get(name) as number].push(parsePattern(tokensOf(bodies[i], names, isExtended))),
  );
  if (!isExtended) bodies.forEach(refuseRemarks);

  const notes = notesOn(bodies, isExtended);
  if (hasQuotes && bareLetters.length > 0) {
    const [{ line, body, i }] = bareLetters;
    notes.push(`Line ${line}: ${wordFrom(body, i)} has no rule and no quotes, and is read as it is spelled.`);
  }
  const used = new Set(
    all.flatMap(({ kind, text }) => (kind === 'rule' || kind === 'bracketed' ? plainName(text) : [])),
  );
  const unused = order.slice(1).filter((name) => !used.has(name));
  if (unused.length > 0) notes.push(`The start symbol is ${order[0]}, and no rule uses ${listed(unused)}.`);
  return { grammar: alternatives.map((parts) => ({ kind: 'choice', parts })), notes };
}

/** The dictionary with a rule for each word. */
export const formatGrammar = (dictionary: Dictionary): string =>
  spellings(dictionary)
    .map((word) => `S -> ${formatWord(word, ' ')}\n`)
    .join('');
