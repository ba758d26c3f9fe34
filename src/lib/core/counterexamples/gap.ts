/** The gap of a dictionary is its optimal value minus its greedy value. */
import type { Clock } from '../clock.ts';
import type { Dictionary } from '../words/dictionary.ts';
import type { Ties } from '../hangman/greedy.ts';
import { HangmanSolver } from '../hangman/solver.ts';

/** Some of a source's words, by index. */
export type Selection = readonly number[];

/**
 * The fewest words that a dictionary with this gap can have, under any tie rule. docs/reductions.md gives the proof.
 */
export const fewestWords = (gap: number): number => 2 * gap + 1;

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
    readonly ties: Ties,
    readonly clock: Clock,
  ) {}

  optimal(words: Selection): number {
    checkTime(this.clock);
    return exactValue(new HangmanSolver(selected(this.source, words)), this.clock);
  }

  greedy(words: Selection): number {
    const solver = new HangmanSolver(selected(this.source, words), { setter: 'greedy', ties: this.ties });
    return exactValue(solver, this.clock);
  }

  gap(words: Selection): number {
    const optimal = this.optimal(words);
    return optimal === 0 ? 0 : optimal - this.greedy(words);
  }
}
