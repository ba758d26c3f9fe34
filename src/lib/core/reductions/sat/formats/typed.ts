/** A formula as people type it: "(x ∨ ¬y) ∧ z", "(x + y')z", "{x, -y}, {z}", or a clause on each line. */
import { compareLabels } from '../../../label-order.ts';
import { requireOneSpelling } from '../../../text/name.ts';
import type { TypedList } from '../../../text/typed-list.ts';
import { literalName, literalOf, type Formula, type Literal } from '../formula.ts';
import { expressionOf, type Expression } from './expression.ts';
import { requireReadableFormula } from './faults.ts';
import { requireOnlyClauses } from './not-clauses.ts';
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

/** People use A and a for one variable, for two, or for opposites, so names that are nearly alike are refused. */
function variablesAmong(tokens: readonly FormulaToken[]): string[] {
  const odd = tokens.find((token) => isNumbered(token) !== isNumbered(tokens[0]));
  if (odd)
    throw faultIn(
      odd,
      'some variables are numbers and some are names. Use one kind, and start a comment with #.',
    );
  requireOneSpelling(tokens.map((token) => ({ name: nameOf(token), line: token.line })));
  return [...new Set(tokens.map(nameOf))].sort(compareLabels);
}

export function parseTyped(list: TypedList): Formula {
  const tokens = tokensOf(list.items);
  requireOnlyClauses(list, tokens);
  const clauses = clausesIn(expressionOf(tokens));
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
