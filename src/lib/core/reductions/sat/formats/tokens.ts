/** The many ways in which people write "not", "or" and "and", reduced to one each. */
import { InputError } from '../../../input-error.ts';
import { MAX_FORMULA_CLAUSES } from '../../../limits.ts';
import { formatNumber } from '../../../prose.ts';
import { excerpt, faultAt } from '../../../text/lines.ts';
import type { Item } from '../../../text/typed-list.ts';

const word = (words: string) => String.raw`(?:${words})(?![\p{L}\p{N}\p{M}_])`;
const command = (names: string) => String.raw`\\(?:${names})(?![a-z])`;

/** The pattern of each kind of token. The first that matches is taken. */
const SPELLINGS = {
  space: String.raw`[\s$]+|${command('left|right|quad')}|\\[,; ()[\]]|\\\\$|\.(?=\$*$)`,
  connective: String.raw`<?[-=]+>|[→⇒↔⇔⊕⊃≡]|${word(String.raw`xor|nor|nand|if|then|unless|\\?iff|\\?implies|\\to|\\rightarrow|\\oplus`)}`,
  constant: `[⊤⊥]|${word('true|false|0')}`,
  not: String.raw`[¬~∼!\-−–]|${command('neg|lnot|overline|bar')}|${word('not')}`,
  prime: `['’′]`,
  or: String.raw`\|\|?|[∨⋁+]|\\/|${command('lor|vee')}|${word('or')}`,
  and: String.raw`&&?|[∧⋀*·⋅^]|/\\|${command('land|wedge')}|${word('and')}`,
  comma: '[,;]',
  open: String.raw`[([]|\\?\{`,
  close: String.raw`[)\]]|\\?\}`,
  name: String.raw`\p{L}(?:_\{\w+\}|[\p{L}\p{N}\p{M}_])*|${word(String.raw`\d+`)}`,
  unknown: String.raw`\\?\w+|.`,
};

const KINDS = Object.keys(SPELLINGS) as (keyof typeof SPELLINGS)[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${SPELLINGS[kind]})`).join('|'), 'gisu');

/** "φ =", "\phi =", "C_{2} :=" or "Clause 2:" before a clause. */
export const labelOf = (text: string): string =>
  /^\$?\\?[\p{L}\p{N}_](?:_\{\w+\}|[\p{L}\p{N} ]|_(?!\{)){0,60}(?::=?|=(?![=>]))/u.exec(text)?.[0] ?? '';

export interface FormulaToken {
  readonly kind: (typeof KINDS)[number] | 'end';
  readonly text: string;
  readonly line: number;
  readonly column: number;
  readonly startsLine: boolean;
}

export const faultIn = ({ line, column }: FormulaToken, cause: string): InputError =>
  faultAt(line, cause, column);

const REFUSALS: Partial<Record<FormulaToken['kind'], string>> = {
  connective:
    'has no place in CNF, which has only “not”, “or” and “and”. For example, write a → b as ¬a ∨ b.',
  constant: 'is a constant. A clause holds only variables and their negations.',
  unknown: 'is not a variable, a bracket, or a way to write “not”, “or” or “and”.',
};

/** Refuses a variable of which a part would be read as a sign, or a sign as a part. */
function requireWholeName(token: FormulaToken, after: string): void {
  if (/^\p{L}[\u0304\u0305][_\p{N}]*$/u.test(token.text.slice(0, 9).normalize('NFD')))
    throw faultIn(token, `the bar over “${token.text}” is not read. Write “not” as ¬ before the variable.`);
  const [rest] = /^(?:-[\p{L}\p{N}]+|[([{][\p{L}\p{N}_, ]+[)\]}])/u.exec(after) ?? [];
  if (rest)
    throw faultIn(
      token,
      `“${excerpt(token.text + rest)}” may be one variable or several. A variable has only letters, digits and _, and a sign stands between two.`,
    );
}

/** The last token is of the kind "end". */
export function tokensOf(lines: readonly Item[]): FormulaToken[] {
  const tokens: FormulaToken[] = [];
  if (lines.length > MAX_FORMULA_CLAUSES)
    throw new InputError(`A typed formula may have at most ${formatNumber(MAX_FORMULA_CLAUSES)} lines.`);
  for (const { number: line, text, column: start } of lines) {
    const label = labelOf(text);
    for (const match of text.slice(label.length).matchAll(TOKEN)) {
      const kind = KINDS.find((_, i) => match[i + 1] !== undefined) ?? 'unknown';
      const startsLine = tokens.at(-1)?.line !== line;
      const token = { kind, text: match[0], line, column: start + label.length + match.index, startsLine };
      if (REFUSALS[kind]) throw faultIn(token, `“${excerpt(token.text)}” ${REFUSALS[kind]}`);
      if (kind === 'name')
        requireWholeName(token, text.slice(label.length + match.index + token.text.length));
      if (kind !== 'space') tokens.push(token);
    }
  }
  const last = tokens.at(-1);
  if (!last)
    throw new InputError('There is no formula here. Write a clause on each line, such as: x or not y');
  return [...tokens, { ...last, kind: 'end', startsLine: true }];
}
