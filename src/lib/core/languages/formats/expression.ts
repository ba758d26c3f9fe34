/** Regular expressions as programmers write them, [a-c]+x{2}, and as textbooks do, (0 + 1)*1 ∪ ε. */
import { spellings, type Dictionary } from '../../words/dictionary.ts';
import { InputError } from '../../input-error.ts';
import { EMPTY_WORD, oneOf, type GrammarReading } from '../grammar.ts';
import { listed } from '../../prose.ts';
import { faultAt, located } from '../../text/lines.ts';
import { checkedSigns, readExpressionText } from './expression-markup.ts';
import type { LanguageLine } from './language-lines.ts';
import {
  CHARACTER,
  EMPTY_SIGN,
  formatNamedSymbol,
  NAMED_SYMBOL,
  parseSymbolList,
  parseNamedSymbol,
  symbolRange,
} from './language-text.ts';
import { atom, parsePattern, repeat, REPEATS, type Meaning, type Token } from './pattern.ts';

const LATIN = symbolRange('a', 'z');
const DIGITS = symbolRange('0', '9');
const WORD_CHARACTERS = [...LATIN, ...symbolRange('A', 'Z'), ...DIGITS, '_'];

const anyOf = (...parts: RegExp[]) => new RegExp(parts.map(({ source }) => source).join('|'), 'gu');
const ESCAPED = /\\(?:u\{[\dA-Fa-f]{1,5}\}|u[\dA-Fa-f]{4}|x[\dA-Fa-f]{2}|.)/u;
const MEMBER = anyOf(NAMED_SYMBOL, ESCAPED, CHARACTER);
const LEXEME = anyOf(
  EMPTY_SIGN,
  /\\(?:emptyset|varnothing|cup|mid|cdot(?!s)|circ|Sigma|dots|(?![dwDW]|[ux][\dA-Fa-f]{2})[A-Za-z]{2,20})/,
  /\[(?:\\.|[^[\]\\])*\]/,
  /\(\?(?:<[A-Za-z]\w*>|P<\w+>|.)/,
  /(?<=\S)\^(?:[*+∗]|\d+|\{[*+]\}|\\ast|\{\\ast\}|(?=\{))|[⁰¹²³⁴-⁹]+/,
  /(?:[*+?]|\{[^{}]*\})\??/,
  MEMBER,
);

const SIGNS = new Map<string, Meaning>(
  (
    [
      ['| ∣ │ ｜ ¦ ∪ \\cup \\mid', { kind: 'or' }],
      ['( (?:', { kind: 'open' }],
      [')', { kind: 'close' }],
      ['∅ \\emptyset \\varnothing', atom(oneOf([]))],
      ['* *? ^* ^{*} ∗ ^∗ ⋆ ^\\ast ^{\\ast}', REPEATS['*']],
      ['+ +? ^+ ^{+} ⁺', REPEATS['+']],
      ['? ??', REPEATS['?']],
    ] satisfies [string, Meaning][]
  ).flatMap(([texts, meaning]) => texts.split(' ').map((text): [string, Meaning] => [text, meaning])),
);

function parseCount(text: string): Meaning {
  const [, least, comma, most] = /^\{(\d{0,9})(,?)(\d{0,9})\}/.exec(text.replace(/\s/g, '')) ?? [];
  if ((!least && !most) || (!comma && most)) {
    throw new InputError(
      `${text} is not a count such as {3}, {2,5} or {2,}. For a choice of symbols, write [ab] or (a|b).`,
    );
  }
  if (most && Number(most) < Number(least)) throw new InputError(`The count ${text} runs backwards.`);
  return repeat(Number(least), comma ? Number(most || Infinity) : Number(least));
}

class ExpressionScanner {
  readonly notes = new Set<string>();

  constructor(private readonly alphabet?: readonly string[]) {}

  scan({ number: line, text, column: start }: LanguageLine): Token[] {
    return [...text.matchAll(LEXEME)].flatMap(({ 0: lexeme, index }) => {
      const column = start + index;
      const meaning = located(`Line ${line}, column ${column}`, () => this.#meaningOf(lexeme, text, index));
      return meaning ? { ...meaning, text: lexeme, line, column } : [];
    });
  }

  #meaningOf(lexeme: string, text: string, index: number): Meaning | undefined {
    const [before, after] = [text[index - 1] ?? '', text[index + lexeme.length] ?? ''];
    const sign = SIGNS.get(lexeme);
    if (lexeme === '+' && /\s/.test(before) && /\s/.test(after)) return { kind: 'or' };
    if (sign) return sign;
    if (EMPTY_SIGN.exec(lexeme)?.[0] === lexeme) return atom(EMPTY_WORD);
    if (/^(\s|[·⋅∘]|\\cdot|\\circ)$/.test(lexeme)) return undefined;
    // An expression always matches a whole word, so anchors at its ends can be ignored.
    if (lexeme === '^' && (/^[(|:\s]?$/.test(before) || after === '{')) return undefined;
    if (lexeme === '$' && /^[)|\s]?$/.test(after)) return undefined;
    if (lexeme === '^')
      throw new InputError('After ^ comes a number, * or +. For the symbol itself, write \\^.');
    if (lexeme === '$') throw new InputError('$ belongs at the end. For the symbol itself, write \\$.');
    if (/^\(\?P?<\w/.test(lexeme)) return { kind: 'open' };
    if (lexeme.startsWith('(?')) throw new InputError('Lookarounds and flags are not supported.');
    if (text.startsWith('[[:', index))
      throw new InputError('Named classes are not supported. Use a range, as in [a-z].');
    if (/^[[{`]$/.test(lexeme))
      throw new InputError(`This ${lexeme} is never closed. For the symbol itself, write \\${lexeme}.`);
    if (/^[\]}]$/.test(lexeme)) throw new InputError(`This ${lexeme} closes nothing.`);
    if (/^[\^⁰¹²³⁴-⁹]/.test(lexeme)) return parseCount(`{${lexeme.replace('^', '').normalize('NFKC')}}`);
    if (lexeme.startsWith('{')) return parseCount(lexeme);
    if (lexeme.startsWith('[')) return atom(oneOf(this.#classOf(lexeme.slice(1, -1))));
    if (['Σ', '∑', '\\Sigma'].includes(lexeme)) {
      if (!this.alphabet) throw new InputError('Say what Σ is on a line above, such as Σ = {a, b}.');
      return atom(oneOf(this.alphabet));
    }
    return atom(oneOf(lexeme === '.' ? this.#allBut([]) : this.#symbolsOf(lexeme)));
  }

  #allBut(labels: readonly string[]): string[] {
    if (!this.alphabet) {
      this.notes.add('“Any symbol” is read as a to z. For others, add a line such as Σ = {0, 1}.');
    }
    const excluded = new Set(labels);
    return (this.alphabet ?? LATIN).filter((label) => !excluded.has(label));
  }

  #symbolsOf(member: string): readonly string[] {
    if (/^`.+`$/.test(member)) return [parseNamedSymbol(member)];
    if (!member.startsWith('\\')) return [member];
    const name = member.slice(1);
    if (name === '') throw new InputError('A symbol must follow \\.');
    if (/^(?![ux][\da-f]{2})[a-z]{2}/i.test(name))
      throw new InputError(
        `${member} is not a LaTeX command that is read here. Write the expression without it.`,
      );
    if (/^[ux]./.test(name)) return [String.fromCodePoint(parseInt(name.replace(/[ux{}]/g, ''), 16))];
    if (/^[dw]$/i.test(name)) {
      const labels = /d/i.test(name) ? DIGITS : WORD_CHARACTERS;
      if (/[DW]/.test(name)) return this.#allBut(labels);
      return labels.filter((label) => this.alphabet?.includes(label) ?? true);
    }
    if (/[1-9k]/.test(name)) throw new InputError(`${member} is a back-reference, which is not regular.`);
    if (/[a-z\d]/i.test(name))
      throw new InputError(`${member} is not supported. List the symbols, as in [abc].`);
    return [name];
  }

  #classOf(text: string): string[] {
    const members = text.replace(/^\^/, '').match(MEMBER) ?? [];
    const labels = new Set<string>();
    for (let i = 0; i < members.length; i++) {
      let found = this.#symbolsOf(members[i]);
      if (members[i + 1] === '-' && i + 2 < members.length) {
        found = symbolRange(found.join(''), this.#symbolsOf(members[(i += 2)]).join(''));
      } else if (members[i] === ' ') continue;
      for (const label of found) labels.add(label);
    }
    if (labels.has(',')) this.notes.add(`The comma in [${text}] is read as a symbol.`);
    return text.startsWith('^') ? this.#allBut([...labels]) : [...labels];
  }
}

/** In a+b, a textbook means union and a programmer "one or more". The other signs must show which is meant. */
function settlePlus(tokens: readonly Token[], notes: Set<string>): readonly Token[] {
  const pluses = [...tokens.keys()].filter((i) => tokens[i].text === '+');
  const isInfix = (i: number) => ['atom', 'open'].includes(tokens[i + 1]?.kind);
  const isForProgrammers = ({ text }: Token) => /^[|∣∪[{?.]|^\\[dw]/.test(text);
  if (pluses.length === 0 || !pluses.every(isInfix) || tokens.some(isForProgrammers)) return tokens;
  const mustBeUnion = (i: number) =>
    tokens[i].kind === 'or' ||
    tokens[i - 1]?.kind === 'repeat' ||
    tokens[i - 1]?.text === '∅' ||
    [i - 1, i + 1].some((j) => EMPTY_SIGN.test(tokens[j]?.text ?? ''));
  if (pluses.some(mustBeUnion)) {
    notes.add('+ is read as “or”. For “one or more”, write ^+.');
    return tokens.map((token, i) => (token.text === '+' && i > 0 ? { ...token, kind: 'or' } : token));
  }
  throw faultAt(
    tokens[pluses[0]].line,
    '“+” may mean “or”. If it does, write |. For “one or more”, write ^+.',
  );
}

export function parseExpression(text: string): GrammarReading {
  const { lines, alphabet, name } = readExpressionText(text);
  const scanner = new ExpressionScanner(
    alphabet && located(`Line ${alphabet.number}`, () => parseSymbolList(alphabet.text)),
  );
  const { notes } = scanner;
  const tokens = settlePlus(
    lines.flatMap((line) => scanner.scan(line)),
    notes,
  );
  if (tokens.length === 0)
    throw new InputError(
      'The expression is empty, or only a comment. Try (a|b)*abb, and write the symbol # as \\#.',
    );
  const pattern = parsePattern(tokens);
  const signs = checkedSigns(tokens);
  if (name) notes.add(`“${name}” is read as the expression’s name.`);
  if (signs.length > 0)
    notes.add(
      `${listed(signs.map((sign) => `“${sign}”`))} ${signs.length > 1 ? 'are read as symbols' : 'is read as a symbol'}.`,
    );
  return { grammar: [pattern], notes: [...notes] };
}

const formatSymbol = (label: string): string => (/^[a-z\d]$/.test(label) ? label : formatNamedSymbol(label));

/** A word that could be taken for the empty word gets its first letter in backticks. */
export const formatWord = (word: readonly string[], between: string): string =>
  word
    .map(formatSymbol)
    .join(between)
    .replace(/^(?=(?:e|eps|epsilon|lambda|empty|null|nil)$)./, formatNamedSymbol);

/** The dictionary as a union of its words. */
export const formatExpression = (dictionary: Dictionary): string =>
  `${spellings(dictionary)
    .map((word) => formatWord(word, ''))
    .join(' | ')}\n`;
