import { Clock } from '../clock.ts';
import { bucketsOf } from './game.ts';
import { isWin } from './marking.ts';
import type { WordlePlan, WordleSolver } from './solver.ts';

/** A best guess when `words` are left: the first of `preferred` that is as good as any, or else the solver's own. */
export function adviseGuess(
  solver: WordleSolver,
  words: readonly number[],
  preferred: readonly number[],
  timeLimit?: number,
): WordlePlan {
  const plan = solver.plan(words, { timeLimit });
  if (!plan.exact) return plan;
  const clock = new Clock(timeLimit);
  const isAsGood = (guess: number) =>
    (!solver.feasibleOnly || words.includes(guess)) &&
    bucketsOf(solver.dictionary, words, guess).every(
      (bucket) =>
        isWin(bucket.marking) ||
        solver.winsWithin(plan.upper - 1, bucket.words, { timeLimit: clock.secondsLeft }),
    );
  return { ...plan, guess: preferred.find(isAsGood) ?? plan.guess };
}
