/** The errors that typed formulas and DIMACS share. */
import { InputError } from '../../../input-error.ts';
import { MAX_FORMULA_CLAUSES, MAX_FORMULA_VARIABLES } from '../../../limits.ts';
import { formatNumber } from '../../../prose.ts';

export const EMPTY_CLAUSE =
  'this clause is empty. Nothing makes it true, so the formula is unsatisfiable, and it cannot be made into a word.';

export function requireReadableFormula(variables: number, clauses: number): void {
  const refuse = (most: number, what: string) =>
    new InputError(`The formula has more than ${formatNumber(most)} ${what}, which is the limit.`);
  if (variables > MAX_FORMULA_VARIABLES) throw refuse(MAX_FORMULA_VARIABLES, 'variables');
  if (clauses > MAX_FORMULA_CLAUSES) throw refuse(MAX_FORMULA_CLAUSES, 'clauses');
}
