/** A formula in conjunctive normal form (CNF): clauses joined by "and", each made of literals joined by "or". */
export interface Formula {
  /** The variables' names, which are all different. */
  readonly variables: readonly string[];
  /** None is empty, and none holds a literal twice. */
  readonly clauses: readonly (readonly Literal[])[];
}

/** Variable v is the literal 2v, and its negation is 2v + 1. A literal is also its own symbol in the dictionary. */
export type Literal = number;

export const literalOf = (variable: number, isNegated = false): Literal => 2 * variable + Number(isNegated);
export const variableOf = (literal: Literal): number => literal >> 1;
export const isNegated = (literal: Literal): boolean => literal % 2 === 1;
export const opposite = (literal: Literal): Literal => literal ^ 1;
export const literalsOf = (variable: number): Literal[] => [literalOf(variable), literalOf(variable, true)];

export const literalName = ({ variables }: Formula, literal: Literal): string =>
  `${isNegated(literal) ? '¬' : ''}${variables[variableOf(literal)]}`;

/** The clauses that hold none of the literals. */
export function clausesWithout({ clauses }: Formula, literals: readonly Literal[]): number[] {
  const chosen = new Set(literals);
  return [...clauses.keys()].filter((c) => !clauses[c].some((literal) => chosen.has(literal)));
}

/** The variables to which the literals give no value. */
export function variablesWithout({ variables }: Formula, literals: readonly Literal[]): number[] {
  const set = new Set(literals.map(variableOf));
  return [...variables.keys()].filter((variable) => !set.has(variable));
}

/** The variables that the literals make both true and false. */
export const variablesSetTwice = (literals: readonly Literal[]): number[] =>
  literals.filter((literal) => isNegated(literal) && literals.includes(opposite(literal))).map(variableOf);

/** Whether the literals give each variable one value, and make every clause true. */
export const isModel = (formula: Formula, literals: readonly Literal[]): boolean =>
  literals.length === formula.variables.length &&
  variablesWithout(formula, literals).length === 0 &&
  clausesWithout(formula, literals).length === 0;
