/**
 * A user's formula as LaTeX. It is parsed and written out again, and never copied, so what is written can only set
 * mathematics and cannot stop the file from compiling.
 */
import { MATH_SYMBOLS, onTheLine, SUBSCRIPTS, SUPERSCRIPTS } from '../../figure/tex-symbols.ts';
import { texText } from '../../figure/tex-text.ts';
import { normalised } from '../../text/letters.ts';
import { ALIASES, COLOURS, DELIMITERS, ENVIRONMENTS, ONE_ARGUMENT, OPERATORS } from './formula-commands.ts';
import { SIZES, SYMBOLS, TEXT, TWO_ARGUMENTS } from './formula-commands.ts';

const TOKEN = new RegExp(`\\\\[a-zA-Z]+|[${SUPERSCRIPTS}]+|[${SUBSCRIPTS}]+|\\\\?[^]`, 'gu');
const PLAIN = /^[a-zA-Z0-9+\-=<>()[\]|/*.,:;!?@~]$/;
const ENDS_A_LIST = new Set(['}', '&', '\\\\', '\\end', '\\right']);
const ACCENT = /\\(?:(?:wide)?(?:hat|tilde)|bar|vec|d?dot|acute|grave|breve|check)\b/;
/** TeX drops the braces round an accent, so the scripts inside them count as the group's own. */
const SCRIPTED_ACCENT = new RegExp(`${ACCENT.source}.*[_^']`);
/** The extra space after a row, as in `\\[2pt]`. */
const ROW_SPACE = /^\[[-\d. ]+[a-z]{2}\]/;
/** TeX sets some arguments four times over, so its work grows quickly with depth. An argument in braces counts twice. */
const DEEPEST = 12;
/** A longer formula could make a box that is wider than TeX can measure. */
const LONGEST = 1000;

class Unknown extends Error {}

function refuse(): never {
  throw new Unknown();
}

const tokensOf = (tex: string): string[] => tex.match(TOKEN) ?? [];

/** A space parts a command from a letter, which would otherwise lengthen its name. */
const joined = (before: string, after: string) =>
  /\\[a-zA-Z]+$/.test(before) && /^[a-zA-Z]/.test(after) ? `${before} ${after}` : before + after;

class Parser {
  readonly #tokens: string[];
  #depth = 0;

  constructor(tex: string) {
    this.#tokens = tokensOf(tex);
  }

  formula(): string {
    const rows = this.#rows(1);
    if (this.#tokens.length > 0) refuse();
    return rows.length > 1 ? `\\begin{gathered}[c]${rows.join(' \\\\ ')}\\end{gathered}` : rows[0];
  }

  /** The next token, once it has been put in LaTeX's own terms. */
  #peek(): string | undefined {
    const [token = ''] = this.#tokens;
    const spelling = SUPERSCRIPTS.includes(token[0])
      ? `^{${onTheLine(token)}}`
      : SUBSCRIPTS.includes(token[0])
        ? `_{${onTheLine(token)}}`
        : (MATH_SYMBOLS.get(token) ?? ALIASES.get(token));
    if (spelling) this.#tokens.splice(0, 1, ...tokensOf(spelling));
    return this.#tokens.at(0);
  }

  #skipSpace(): void {
    if (this.#tokens[0] === ' ') this.#tokens.shift();
  }

  #next(): string {
    this.#skipSpace();
    this.#peek();
    return this.#tokens.shift() ?? refuse();
  }

  #expect(token: string): void {
    if (this.#next() !== token) refuse();
  }

  #deeper<Result>(read: () => Result): Result {
    if (++this.#depth > DEEPEST) refuse();
    const result = read();
    this.#depth--;
    return result;
  }

  /** Atoms with their scripts, as far as `end` or any other token that closes something. */
  #list(end?: string): string {
    let tex = '';
    /** The last atom, and then each mark that has been put on it. */
    let marks = [''];
    for (let token; (token = this.#peek()) && token !== end && !ENDS_A_LIST.has(token);) {
      if (token === ' ') tex += this.#tokens.shift();
      else if (token === '^' || token === '_' || token === "'") {
        this.#next();
        const mark = token === '_' ? '_' : '^';
        // LaTeX refuses a second superscript, as in v⁺′, unless it has an empty atom of its own.
        if (marks.includes(mark) && !(token === "'" && tex.endsWith("'"))) [tex, marks] = [`${tex}{}`, ['']];
        tex += token === "'" ? token : token + this.#argument();
        marks.push(mark);
      } else if (token === '\\limits' || token === '\\nolimits') {
        tex += OPERATORS.has(marks[0]) && marks.length === 1 ? this.#next() : refuse();
      } else {
        const atom = this.#atom();
        [tex, marks] = [joined(tex, atom), SCRIPTED_ACCENT.test(atom) ? [atom, '^', '_'] : [atom]];
      }
    }
    return tex;
  }

  #argument(): string {
    const atom = this.#deeper(() => this.#atom());
    return atom.startsWith('{') ? atom : `{${atom}}`;
  }

  #atom(): string {
    const token = this.#next();
    if (PLAIN.test(token) || SYMBOLS.has(token)) return token;
    if (ONE_ARGUMENT.has(token)) {
      const argument = this.#argument();
      // The accents of amsmath break on an environment, and on each other unless they share a single letter.
      const isFragile =
        argument.includes('\\begin') || (ACCENT.test(argument) && !/^\{\\\w+\{\w\}\}$/.test(argument));
      return ACCENT.test(token) && isFragile ? refuse() : token + argument;
    }
    if (TWO_ARGUMENTS.has(token)) return token + this.#argument() + this.#argument();
    if (TEXT.has(token)) return `${token}{${texText(this.#words())}}`;
    if (SIZES.has(token)) return token + this.#delimiter();
    if (token === '"' || token === '`' || /^[^\0-~]/.test(token)) return `\\text{${texText(token)}}`;
    if (token === '\\sqrt') return `\\sqrt${this.#degree()}${this.#argument()}`;
    if (token === '\\textcolor') {
      const colour = this.#words();
      return COLOURS.has(colour) ? `{\\color{${colour}}${this.#argument()}}` : refuse();
    }
    if (token === '\\left') {
      const opened = joined(
        `\\left${this.#delimiter()}`,
        this.#deeper(() => this.#list()),
      );
      this.#expect('\\right');
      return `${opened}\\right${this.#delimiter()}`;
    }
    if (token === '\\begin') return this.#deeper(() => this.#environment());
    if (token !== '{') refuse();
    const group = this.#deeper(() => this.#list());
    this.#expect('}');
    return `{${group}}`;
  }

  #delimiter(): string {
    const token = this.#next();
    return DELIMITERS.has(token) ? token : refuse();
  }

  /** The 3 of a cube root. */
  #degree(): string {
    this.#skipSpace();
    if (this.#peek() !== '[') return '';
    this.#next();
    const degree = this.#deeper(() => this.#list(']'));
    this.#expect(']');
    return `[{${degree}}]`;
  }

  /** Plain text in braces. Its only commands are escapes, such as `\%`. */
  #words(): string {
    this.#expect('{');
    let words = '';
    for (let open = 1; ;) {
      const token = this.#tokens.shift() ?? refuse();
      if (token === '{') open++;
      else if (token === '}' && --open === 0) return words;
      else if (/^\\[#$%&_{} ]$/.test(token)) words += token[1];
      else if (token.startsWith('\\')) refuse();
      else if (token !== '}') words += token === '~' ? ' ' : token;
    }
  }

  #rows(columns: number): string[] {
    const rows: string[][] = [[]];
    for (;;) {
      const row = rows[rows.length - 1];
      // What begins a row could be taken for an option of the command before it.
      const cell = this.#list().trimStart();
      const isFirst = rows.length === 1 && this.#depth === 0;
      if (row.push(!isFirst && /^[[*<]/.test(cell) ? `{}${cell}` : cell) > columns) refuse();
      if (this.#peek() !== '&' && this.#peek() !== '\\\\') return rows.map((cells) => cells.join('& '));
      if (this.#next() === '&') continue;
      rows.push([]);
      this.#tokens.splice(0, ROW_SPACE.exec(this.#tokens.join(''))?.[0].length ?? 0);
    }
  }

  #environment(): string {
    const name = this.#words();
    const layout = name === 'array' ? this.#words().replaceAll(' ', '') : undefined;
    if (layout !== undefined && !/^\|?(?:[lcr]\|?)+$/.test(layout)) refuse();
    const rows = this.#rows(layout?.replaceAll('|', '').length ?? ENVIRONMENTS.get(name) ?? refuse());
    this.#expect('\\end');
    if (this.#words() !== name) refuse();
    return `\\begin{${name}}${layout ? `{${layout}}` : ''} ${rows.join(' \\\\ ')}\\end{${name}}`;
  }
}

/** What to put between dollars, or undefined if the formula holds anything that is not known to be mathematics. */
export function texMaths(formula: string): string | undefined {
  if (formula.length > LONGEST) return undefined;
  try {
    return new Parser(normalised(formula).replace(/\s+/g, ' ')).formula();
  } catch (error) {
    if (error instanceof Unknown) return undefined;
    throw error;
  }
}
