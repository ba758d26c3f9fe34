/** What the arguments about one formula share. Their lines have no scene: the formula is drawn with their marks. */
import type { Solved } from '../../argument.ts';
import { wordsWithout } from '../../guesses.ts';
import type { WordMarks } from '../../word-table.ts';
import { isModel, isNegated, literalOf, opposite, type Formula, type Literal } from '../formula.ts';

export type SolvedFormula = Solved<Formula>;

export const variableCount = ({ instance }: SolvedFormula): number => instance.variables.length;

/**
 * A smallest solution has at least one literal of every variable, so it is a model exactly when it has no more than
 * that.
 */
export const hasModel = (example: SolvedFormula): boolean =>
  example.smallest.length === variableCount(example);

/** One value for each variable, taken from a smallest solution. They are a model if the formula has one. */
export const bestTry = ({ smallest }: SolvedFormula): Literal[] =>
  smallest.filter((literal) => !isNegated(literal) || !smallest.includes(opposite(literal)));

/** Values that make the first clause false, as far as they can, and the other variables true. */
export const poorTry = ({ instance: { variables, clauses } }: SolvedFormula): Literal[] =>
  variables.map((_, v) => literalOf(v, clauses[0]?.includes(literalOf(v))));

/**
 * Guesses that are not a model. They are `bestTry` if the formula has no model, and otherwise `poorTry`, without its
 * first guess if it happens to be a model.
 */
export function losingTry(example: SolvedFormula): Literal[] {
  const tried = hasModel(example) ? poorTry(example) : bestTry(example);
  return isModel(example.instance, tried) ? tried.slice(1) : tried;
}

export const afterMisses = ({ dictionary }: SolvedFormula, guessed: readonly Literal[]) =>
  ({ guessed, left: wordsWithout(dictionary, guessed) }) satisfies WordMarks;
