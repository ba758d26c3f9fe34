/** The many ways in which people write "not", "or" and "and", reduced to one each. */
import { InputError } from '../../../input-error.ts';
import { MAX_FORMULA_CLAUSES } from '../../../limits.ts';
import { formatNumber } from '../../../prose.ts';
import { contentLines, excerpt, faultAt } from '../../../text/lines.ts';

const word = (words: string) => String.raw`(?:${words})(?![\p{L}\p{N}\p{M}_])`;

/** The pattern of each kind of token. The first that matches is taken. */
const SPELLINGS = {
  space: String.raw`[\s$\p{Cf}]+|(?:#|//|%).*|\\left|\\right|\\[,; ]|\.\s*$`,
  connective: String.raw`<?[-=]+>|[→⇒↔⇔⊕⊃≡]|${word(String.raw`xor|\\?iff|\\?implies|\\to|\\rightarrow|\\oplus`)}`,
  constant: `[⊤⊥]|${word('true|false|0')}`,
  not: String.raw`[¬~∼!\-−–]|\\neg|\\lnot|\\overline|\\bar|${word('not')}`,
  prime: `['’′]`,
  or: String.raw`\|\|?|[∨⋁+]|\\/|\\lor|\\vee|${word('or')}`,
  and: String.raw`&&?|[∧⋀*·⋅^]|/\\|\\land|\\wedge|${word('and')}`,
  comma: '[,;]',
  open: String.raw`[([]|\\?\{`,
  close: String.raw`[)\]]|\\?\}`,
  name: String.raw`\p{L}(?:_\{\w+\}|[\p{L}\p{N}\p{M}_])*|${word(String.raw`\d+`)}`,
  unknown: String.raw`\\?\w+|.`,
};

const KINDS = Object.keys(SPELLINGS) as (keyof typeof SPELLINGS)[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${SPELLINGS[kind]})`).join('|'), 'gisu');

/** "φ =", "Clause 2:" or "3." before a clause, or a heading that ends in a colon. */
const LABEL = /^\s*(?:[\p{L}\p{N}_][\p{L}\p{N}_ ]*(?::=?|=(?![=>]))|\d+[.)]\s)/u;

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

/** The last token is of the kind "end". */
export function tokensOf(text: string): FormulaToken[] {
  const tokens: FormulaToken[] = [];
  const lines = contentLines(text);
  if (lines.length > MAX_FORMULA_CLAUSES)
    throw new InputError(`A typed formula may have at most ${formatNumber(MAX_FORMULA_CLAUSES)} lines.`);
  for (const { number: line, untrimmed: written = '' } of lines) {
    for (const match of written.replace(LABEL, (label) => ' '.repeat(label.length)).matchAll(TOKEN)) {
      const kind = KINDS.find((_, i) => match[i + 1] !== undefined) ?? 'unknown';
      const startsLine = tokens.at(-1)?.line !== line;
      const token = { kind, text: match[0], line, column: match.index + 1, startsLine };
      if (REFUSALS[kind]) throw faultIn(token, `“${excerpt(token.text)}” ${REFUSALS[kind]}`);
      if (kind !== 'space') tokens.push(token);
    }
  }
  const last = tokens.at(-1);
  if (!last)
    throw new InputError('There is no formula here. Write a clause on each line, such as: x or not y');
  return [...tokens, { ...last, kind: 'end', startsLine: true }];
}
