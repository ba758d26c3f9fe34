/** A formula as people type it: "(x ∨ ¬y) ∧ z", "(x + y')z", "{x, -y}, {z}", or a clause on each line. */
import { excerpt } from '../../../text/lines.ts';
import { literalName, literalOf, type Formula, type Literal } from '../formula.ts';
import { expressionOf, type Expression } from './expression.ts';
import { requireReadableFormula } from './faults.ts';
import { faultIn, tokensOf, type FormulaToken } from './tokens.ts';

type Written = Extract<Expression, { kind: 'literal' }>;

const clausesIn = (expression: Expression): Written[][] =>
  expression.kind === 'and' ? expression.parts.flatMap(clausesIn) : [literalsIn(expression)];

function literalsIn(expression: Expression): Written[] {
  if (expression.kind === 'literal') return [expression];
  if (expression.kind === 'or') return expression.parts.flatMap(literalsIn);
  throw faultIn(
    expression.token,
    'this is not CNF, since an “and” stands inside an “or”. Put each clause in brackets or on its own line, as in (a ∨ b) ∧ (a ∨ c).',
  );
}

const isNumbered = ({ text }: FormulaToken) => /^\d/.test(text);

/** The variable 3 is x3, as in DIMACS, and TeX's x_{3} is x_3. */
const nameOf = (token: FormulaToken) =>
  isNumbered(token) ? `x${token.text}` : token.text.replace(/[{}]/g, '');

/**
 * Lists the variables, and refuses names that differ only in case: people use A and a for one variable, for two, or
 * for opposites.
 */
function variablesAmong(tokens: readonly FormulaToken[]): string[] {
  const names = new Map<string, string>();
  for (const token of tokens) {
    const name = nameOf(token);
    const known = names.get(name.toLowerCase()) ?? name;
    if (known !== name) {
      throw faultIn(
        token,
        `“${excerpt(name)}” and “${excerpt(known)}” differ only in case. Spell them alike, or rename one.`,
      );
    }
    if (isNumbered(token) !== isNumbered(tokens[0])) {
      throw faultIn(
        token,
        'some variables are numbers and some are names. Use one kind, and start a comment with #.',
      );
    }
    names.set(name.toLowerCase(), name);
  }
  return [...names.values()].sort(new Intl.Collator('en', { numeric: true }).compare);
}

export function parseTyped(text: string): Formula {
  const clauses = clausesIn(expressionOf(tokensOf(text)));
  const variables = variablesAmong(clauses.flat().map(({ token }) => token));
  requireReadableFormula(variables.length, clauses.length);
  const numbers = new Map(variables.map((name, v) => [name, v]));
  const literal = ({ token, isNegated }: Written) =>
    literalOf(numbers.get(nameOf(token)) as number, isNegated);
  return { variables, clauses: clauses.map((clause) => [...new Set(clause.map(literal))]) };
}

export const clauseText = (formula: Formula, clause: readonly Literal[]): string =>
  clause.map((literal) => literalName(formula, literal)).join(' ∨ ');

/** Writes the formula with one clause on each line. */
export const formatTyped = (formula: Formula): string =>
  formula.clauses.map((clause) => `${clauseText(formula, clause)}\n`).join('');
