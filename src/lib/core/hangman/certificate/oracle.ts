import type { Bounds } from '../../bounds.ts';
import type { Clock } from '../../clock.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import type { HangmanSolver, HangmanPlan } from '../solver.ts';

/**
 * Asks the solver whether a budget of misses is enough. Its first bounds often answer that long before it knows the
 * exact value.
 */
export class Oracle {
  readonly dictionary: Dictionary;
  readonly clock: Clock;
  readonly #solver: HangmanSolver;

  constructor(solver: HangmanSolver, clock: Clock) {
    this.dictionary = solver.dictionary;
    this.clock = clock;
    this.#solver = solver;
  }

  /** Returns bounds that are narrow enough to say whether the setter forces `misses` misses. */
  bounds(words: readonly number[], misses: number): Bounds {
    return this.#plan(words, ({ lower, upper }) => lower >= misses || upper < misses);
  }

  /** Returns a guess that wins within `budget`. The caller must already know that one exists. */
  guess(words: readonly number[], budget: number): number {
    return this.#plan(words, ({ upper }) => upper <= budget).guess as number;
  }

  #plan(words: readonly number[], settles: (bounds: Bounds) => boolean): HangmanPlan {
    this.clock.visit(words.length);
    const glance = this.#solver.plan(words, { timeLimit: 0 });
    if (settles(glance)) return glance;
    const plan = this.#solver.plan(words, { timeLimit: this.clock.secondsLeft });
    if (!plan.exact) this.clock.stop();
    return plan;
  }
}
