/** A game measured against best play, with the solver's setter answering all later guesses. */
import { bounds, type Bounds } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { bestGuess, bestValue, rateReplies } from './advice.ts';
import { gameTrace, type Turn } from './game.ts';
import { answersOpenTo } from './opponent.ts';
import type { HangmanSolver } from './solver.ts';

export interface ReviewedTurn {
  /** The misses to come before this turn. */
  readonly value: Bounds;
  /** How many misses the guess cost the guesser, and the answer cost the setter, compared with the best move. */
  readonly guessLost: Bounds;
  readonly answerLost: Bounds;
  /** The best moves. While the losses above are not exact, these are the best found so far. */
  readonly bestGuess: number;
  readonly bestAnswer: readonly number[];
}

const excess = (a: Bounds, b: Bounds) =>
  bounds(Math.max(0, a.lower - b.upper), Math.max(0, a.upper - b.lower));

export function reviewGame(
  solver: HangmanSolver,
  turns: readonly Turn[],
  timeLimit?: number,
): ReviewedTurn[] {
  const clock = new Clock(timeLimit);
  const trace = gameTrace(solver.dictionary, turns);
  const reviewed: ReviewedTurn[] = [];
  // Work backwards: the last turns are quickest to solve, and their results speed up the earlier ones.
  for (let i = turns.length - 1; i >= 0; i--) {
    const replies = rateReplies(solver, trace[i], turns[i].guess, { timeLimit: clock.secondsLeft });
    const { guess, ...value } = bestGuess(solver, trace[i], { timeLimit: clock.secondsLeft });
    const kept = replies.filter(({ positions }) => `${positions}` === `${turns[i].positions}`);
    const others = replies.filter((reply) => !kept.includes(reply));
    reviewed[i] = {
      value,
      guessLost: excess(bestValue(answersOpenTo(solver, turns[i].guess, replies)), value),
      answerLost: excess(bestValue(others), bestValue(kept)),
      bestGuess: guess,
      bestAnswer: replies[0].positions,
    };
  }
  return reviewed;
}
