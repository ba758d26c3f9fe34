/** The gap of a dictionary is its optimal value minus its value against greedy, or against a user's setter. */
import type { Clock } from '../clock.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { isRule, solverAgainst, type Heuristic } from '../hangman/opponent.ts';
import { HangmanSolver } from '../hangman/solver.ts';

/** Some of a source's words, by index. */
export type Selection = readonly number[];

/**
 * The fewest words that a dictionary with this gap can have. For greedy, docs/reductions.md gives the proof. Of a
 * user's setter we know only that each miss rules out a word.
 */
export const fewestWords = (gap: number, setter: Heuristic): number =>
  isRule(setter) ? gap + 1 : 2 * gap + 1;

/** The misses that a setter forces. Greedy's also go by its own name. */
export interface Forced {
  readonly forced: number;
  readonly greedy?: number;
}

export const forcedBy = (setter: Heuristic, forced: number): Forced =>
  isRule(setter) ? { forced } : { forced, greedy: forced };

export const selected = ({ symbols, words }: Dictionary, selection: Selection): Dictionary => ({
  symbols,
  words: selection.map((w) => words[w]),
});

/** Aborts the enclosing `clock.run` if time is up. */
export const checkTime = (clock: Clock): void => clock.visit(Infinity);

/**
 * Returns the exact value, or aborts the enclosing `clock.run` if time runs out. It never returns a bound, so no
 * result depends on the machine's speed.
 */
export function exactValue(solver: HangmanSolver, clock: Clock, words?: Selection): number {
  for (;;) {
    const { exact, lower } = solver.value(words, { timeLimit: clock.secondsLeft });
    if (exact) return lower;
    checkTime(clock);
  }
}

/** Computes the exact values of selections from one source. */
export class GapMeter {
  constructor(
    readonly source: Dictionary,
    readonly setter: Heuristic,
    readonly clock: Clock,
  ) {}

  optimal(words: Selection): number {
    checkTime(this.clock);
    return exactValue(new HangmanSolver(selected(this.source, words)), this.clock);
  }

  forced(words: Selection): number {
    return exactValue(solverAgainst(selected(this.source, words), this.setter), this.clock);
  }

  gap(words: Selection): number {
    const optimal = this.optimal(words);
    return optimal === 0 ? 0 : optimal - this.forced(words);
  }
}
