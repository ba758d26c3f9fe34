/** The setter that a value, a hint or a verdict assumes. A guess that is best against one may be poor against another. */
import { greatest } from 'd3-array';
import type { Dictionary } from '../words/dictionary.ts';
import { isMiss, type Family } from './families.ts';
import { greedyOrder, greedyReply, type Ties } from './greedy.ts';
import { HangmanSolver } from './solver.ts';

/** The optimal setter, or greedy with this tie rule. */
export type Opponent = 'optimal' | Ties;

export const nameOfOpponent = (opponent: Opponent): string =>
  opponent === 'optimal' ? 'the optimal setter' : `greedy (ties: ${opponent})`;

export const solverAgainst = (dictionary: Dictionary, opponent: Opponent = 'optimal'): HangmanSolver =>
  new HangmanSolver(dictionary, opponent === 'optimal' ? {} : { setter: 'greedy', ties: opponent });

/** The families among which this setter takes the one that forces the most misses. */
export function answersOpenTo<F extends Family>(opponent: Opponent, families: readonly F[]): readonly F[] {
  if (opponent === 'optimal') return families;
  if (opponent !== 'any') return [greedyReply(families, opponent)];
  const ranked = greedyOrder(families);
  return ranked.filter(({ words }) => words.length === ranked[0].words.length);
}

/** The family that the solver's setter keeps. It searches only if that setter has a choice. */
export function answerOf<F extends Family>(solver: HangmanSolver, families: readonly F[]): F {
  const open = answersOpenTo(solver.opponent, families);
  if (open.length === 1) return open[0];
  return greatest(open, (family) => Number(isMiss(family)) + solver.value(family.words).lower) ?? open[0];
}
