/** The setter that a value, a hint or a verdict assumes. A guess that is best against one may be poor against another. */
import { greatest } from 'd3-array';
import type { OwnSetter } from './own-setter.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { isMiss, type Family } from './families.ts';
import { greedyOrder, greedyReply, type Ties } from './greedy.ts';
import { HangmanSolver } from './solver.ts';

/** A setter that may fall short of optimal: greedy with this tie rule, or one that follows a user's rule. */
export type Heuristic<Rule = OwnSetter> = Ties | Rule;
export type Opponent<Rule = OwnSetter> = 'optimal' | Heuristic<Rule>;

/** A page cannot run a rule, so it names one by its text, and a worker makes the setter. */
export interface RuleSource {
  readonly source: string;
}

export const isRule = <Rule extends object>(opponent: Opponent<Rule> | undefined): opponent is Rule =>
  typeof opponent === 'object';

export function nameOfOpponent(opponent: Opponent<object>): string {
  if (isRule(opponent)) return 'your setter';
  return opponent === 'optimal' ? 'the optimal setter' : `greedy (ties: ${opponent})`;
}

export const solverAgainst = (dictionary: Dictionary, opponent: Opponent = 'optimal'): HangmanSolver =>
  new HangmanSolver(
    dictionary,
    opponent === 'optimal' || isRule(opponent) ? { setter: opponent } : { setter: 'greedy', ties: opponent },
  );

/** The families of `guess` among which this setter takes the one that forces the most misses. */
export function answersOpenTo<F extends Family>(
  { opponent, dictionary }: Pick<HangmanSolver, 'opponent' | 'dictionary'>,
  guess: number,
  families: readonly F[],
): readonly F[] {
  if (opponent === 'optimal') return families;
  if (isRule(opponent)) return [opponent.answer(dictionary, guess, families)];
  if (opponent !== 'any') return [greedyReply(families, opponent)];
  const ranked = greedyOrder(families);
  return ranked.filter(({ words }) => words.length === ranked[0].words.length);
}

/** The family that the solver's setter keeps. It searches only if that setter has a choice. */
export function answerOf<F extends Family>(solver: HangmanSolver, guess: number, families: readonly F[]): F {
  const open = answersOpenTo(solver, guess, families);
  if (open.length === 1) return open[0];
  return greatest(open, (family) => Number(isMiss(family)) + solver.value(family.words).lower) ?? open[0];
}
