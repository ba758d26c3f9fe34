import { setReduction, type SetReduction } from '../hitting-set/reduction.ts';
import { guessesAreValues } from './arguments/guesses-are-values.ts';
import { whoWins } from './arguments/who-wins.ts';
import { whyCoNP } from './arguments/why-conp.ts';
import type { Formula } from './formula.ts';
import { SAT } from './problem.ts';

const asSets = setReduction(SAT);

/** With n variables, W = n − 1 if the formula has a model, and W ≥ n if it has none. A solution of size n is a model. */
export const sat: SetReduction<Formula> = {
  ...asSets,
  meaning: ({ variables: { length: n } }) =>
    `W = ${n - 1} if the formula has a model, and W ≥ ${n} if it has none.`,
  arguments: [asSets.arguments[0], guessesAreValues, whoWins, whyCoNP],
};
