/** SAT as a family of sets: the two literals of each variable, and then the literals of each clause. It is not in the papers. */
import { range } from 'd3-array';
import type { SetFamily } from '../hitting-set/set-family.ts';
import { membershipScene } from '../hitting-set/membership-scene.ts';
import type { SetProblem } from '../hitting-set/problem.ts';
import { letters } from '../sentence.ts';
import { literalName, literalsOf, type Formula, type Literal } from './formula.ts';
import { FORMULA_INPUT } from './input.ts';

/** The literals of a word, in the order that the formula gives them. Word v is variable v's, and the clauses follow. */
export const literalsOfWord = ({ variables, clauses }: Formula, word: number): readonly Literal[] =>
  word < variables.length ? literalsOf(word) : clauses[word - variables.length];

export const wordOfClause = ({ variables }: Formula, clause: number): number => variables.length + clause;

const wordsOf = (formula: Formula) => range(wordOfClause(formula, formula.clauses.length));

const setFamilyOf = (formula: Formula): SetFamily => ({
  elements: range(2 * formula.variables.length).map((literal) => literalName(formula, literal)),
  sets: wordsOf(formula).map((word) => literalsOfWord(formula, word).toSorted((a, b) => a - b)),
});

/** A longer label does not fit in a box of the picture. */
const LONGEST_LABEL = 10;

function labelSet(formula: Formula, word: number): string {
  const spelled = literalsOfWord(formula, word)
    .map((literal) => literalName(formula, literal))
    .join(' ∨ ');
  const fitting = [spelled, spelled.replaceAll(' ', '')].find(({ length }) => length <= LONGEST_LABEL);
  if (fitting) return fitting;
  const clause = word - formula.variables.length;
  return clause < 0 ? `±${formula.variables[word]}` : `clause ${clause + 1}`;
}

export const SAT: SetProblem<Formula> = {
  id: 'sat',
  name: 'SAT',
  input: FORMULA_INPUT,
  quantity: { name: 'τ', tex: '\\tau' },
  wording: {
    element: 'literal',
    elements: 'literals',
    set: 'clause',
    sets: 'clauses',
    touch: 'satisfy',
    touches: 'satisfies',
    touched: 'satisfied',
    untouched: 'unsatisfied',
    all: 'every clause',
    solution: 'model',
    rule: 'A clause is satisfied by any one of its literals. For each variable we add the clause “it is true or it is false”, which asks for a value.',
    variable: 'C',
    members: 'the literals of $C$',
  },
  hardness: 'Cook proved this in 1971, and Levin in 1973.',
  setFamilyOf,
  nameSet: (formula, word) =>
    literalsOfWord(formula, word).flatMap((literal, i) =>
      i === 0 ? [letters(literal)] : [' ∨ ', letters(literal)],
    ),
  labelSet,
  scene: ({ instance }) =>
    membershipScene(
      setFamilyOf(instance),
      wordsOf(instance).map((word) => labelSet(instance, word)),
    ),
};
