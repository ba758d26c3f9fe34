import * as v from 'valibot';
import { counted } from '../../prose.ts';
import { areDistinctBelow, Index, Labels } from '../../saved/parts.ts';
import { countedWithNames } from '../../text/lines.ts';
import type { TypedInput } from '../reduction.ts';
import { readFormulaWithNotes } from './formats/read.ts';
import type { Formula } from './formula.ts';

export const FORMULA_INPUT: TypedInput<Formula> = {
  formats: ['dimacs'],
  read: (text, format) => readFormulaWithNotes(text, format ? 'dimacs' : undefined),
  describe: ({ variables, clauses }) =>
    `${countedWithNames(variables, 'variable')} and ${counted(clauses.length, 'clause')}`,
  isSmall: ({ variables, clauses }) => variables.length <= 20 && clauses.length <= 100,
  schema: v.pipe(
    v.object({ variables: v.pipe(Labels, v.nonEmpty()), clauses: v.array(v.array(Index)) }),
    v.check(({ variables }) => !variables.some((name) => name.startsWith('¬')), 'No name may start with ¬.'),
    v.check(
      ({ variables, clauses }) =>
        clauses.every((clause) => clause.length > 0 && areDistinctBelow(clause, 2 * variables.length)),
      'Each clause must list one or more different literals: 2v for variable v, and 2v + 1 for its negation.',
    ),
  ),
};
