/** A finished game measured against perfect play on both sides. */
import { bounds, type Bounds } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { bestGuess, bestValue, rateReplies } from './advice.ts';
import { gameTrace, type Turn } from './game.ts';
import type { HangmanSolver } from './solver.ts';

export interface ReviewedTurn {
  /** The misses to come before this turn. */
  readonly value: Bounds;
  /** How many misses the guess gave away, and how many the answer did. */
  readonly guessLost: Bounds;
  readonly answerLost: Bounds;
  /** The best moves, or the best so far while a loss is not exact. */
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
  // The last turns are the quickest, and what they prove serves the earlier ones.
  for (let i = turns.length - 1; i >= 0; i--) {
    const replies = rateReplies(solver, trace[i], turns[i].guess, { timeLimit: clock.secondsLeft });
    const { guess, ...value } = bestGuess(solver, trace[i], { timeLimit: clock.secondsLeft });
    const kept = replies.filter(({ positions }) => `${positions}` === `${turns[i].positions}`);
    const others = replies.filter((reply) => !kept.includes(reply));
    reviewed[i] = {
      value,
      guessLost: excess(bestValue(replies), value),
      answerLost: excess(bestValue(others), bestValue(kept)),
      bestGuess: guess,
      bestAnswer: replies[0].positions,
    };
  }
  return reviewed;
}
