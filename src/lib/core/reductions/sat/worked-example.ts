/** The two small formulas of the article and the lecture, with every choice of values tried on each. */
import { range } from 'd3-array';
import { wordsWithout } from '../guesses.ts';
import { FORMULA_EXAMPLES } from './examples.ts';
import { parseFormula } from './formats/read.ts';
import { literalOf } from './formula.ts';
import { sat } from './reduction.ts';

function workedOut(text: string) {
  const formula = parseFormula(text);
  const dictionary = sat.encode(formula);
  const n = formula.variables.length;
  // In the order of a truth table, from all true to all false.
  const tries = range(2 ** n).map((row) => {
    const values = range(n).map((v) => literalOf(v, ((row >> (n - 1 - v)) & 1) === 1));
    return { values, left: wordsWithout(dictionary, values) };
  });
  return { text, formula, dictionary, tries, models: tries.filter(({ left }) => left.length === 0) };
}

export type WorkedFormula = ReturnType<typeof workedOut>;

export const WITH_MODEL = workedOut(FORMULA_EXAMPLES['One model']);
/** The same clauses, and one more. */
export const WITHOUT_MODEL = workedOut(FORMULA_EXAMPLES['One more clause, and no model']);
