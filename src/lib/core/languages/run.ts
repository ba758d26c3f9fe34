/**
 * Decides whether a machine accepts a word. A bounded automaton has finitely many configurations, so it is run until
 * it halts or repeats one. A Turing machine is run until it halts or uses up its budget of steps, in which case the
 * answer is unknown.
 */
import { Clock } from '../clock.ts';
import { InputError } from '../input-error.ts';
import { MAX_SEARCHED_CELLS } from '../limits.ts';
import { formatNumber } from '../prose.ts';
import { Computation, tableOf, type Configuration, type TransitionTable } from './computation.ts';
import type { Machine, Transition } from './machine.ts';

export const DEFAULT_STEP_BUDGET = 10_000;

/** A machine that `loops` does not accept. */
export type Acceptance = 'accepted' | 'rejected' | 'loops' | 'unknown';

export interface Run {
  readonly verdict: Acceptance;
  readonly steps: number;
  /** The earlier step whose configuration the last one repeats. */
  readonly loopStart?: number;
  /** For a nondeterministic machine, the options taken on an accepting branch, or else on a longest one. */
  readonly choices?: readonly number[];
  /** If the search gave up, the total steps of all its branches. */
  readonly spent?: number;
}

export interface Moment extends Configuration {
  readonly step: number;
  /** The transition that led here. */
  readonly by?: Transition;
}

interface Branch {
  readonly choice: number;
  readonly before?: Branch;
}

/** The memory that the search keeps for a configuration besides its tape, measured in tape cells. */
const OVERHEAD_CELLS = 20;
const STEPS_BETWEEN_VISITS = 4096;

export class Simulator {
  readonly #table: TransitionTable;
  readonly #accepts: readonly boolean[];
  readonly #isDeterministic: boolean;

  constructor(
    private readonly machine: Machine,
    private readonly clock = new Clock(),
  ) {
    this.#table = tableOf(machine);
    this.#accepts = machine.states.map((_, state) => machine.accepting.includes(state));
    this.#isDeterministic = this.#table.every((row) => row.every((options) => options.length <= 1));
  }

  /** Runs the machine on a word. `budget` limits only a Turing machine, and counts the steps of all its branches. */
  run(word: readonly number[], budget: number): Run {
    const limit = this.machine.bounded ? Infinity : budget;
    return this.#isDeterministic ? this.#follow(word, limit) : this.#search(word, limit);
  }

  /** Replays a run up to `step`. */
  moment(word: readonly number[], choices: Run['choices'], step: number): Moment {
    const computation = this.#start(word);
    let by: Transition | undefined;
    for (let at = 0; at < step; at++) {
      by = computation.options[choices?.[at] ?? 0];
      computation.take(by);
    }
    return { ...computation.snapshot(), step, by };
  }

  #start(word: readonly number[]): Computation {
    return Computation.start(this.machine, this.#table, word);
  }

  /** Brent's cycle test keeps a single earlier configuration, so a run of any length fits in memory. */
  #follow(word: readonly number[], limit: number): Run {
    const now = this.#start(word);
    let [kept, keptAt]: [Computation | undefined, number] = [undefined, 8];
    for (let steps = 0; ; steps++) {
      const transition = now.options[0];
      if (!transition) return { verdict: this.#accepts[now.state] ? 'accepted' : 'rejected', steps };
      if (steps === limit) return { verdict: 'unknown', steps };
      if (kept?.equals(now)) return this.#firstRepeat(word, steps - keptAt);
      if (this.machine.bounded && steps === 2 * keptAt) [kept, keptAt] = [now.copy(), steps];
      if (steps % STEPS_BETWEEN_VISITS === 0) this.clock.visit(STEPS_BETWEEN_VISITS);
      now.take(transition);
    }
  }

  #firstRepeat(word: readonly number[], period: number): Run {
    const [behind, ahead] = [this.#start(word), this.#start(word)];
    let steps = 0;
    for (; steps < period || !ahead.equals(behind); steps++) {
      if (steps >= period) behind.take(behind.options[0]);
      ahead.take(ahead.options[0]);
      this.clock.visit(1);
    }
    return { verdict: 'loops', steps, loopStart: steps - period };
  }

  /** Breadth first, so that an endless branch cannot hide an accepting one. */
  #search(word: readonly number[], limit: number): Run {
    let level: { now: Computation; branch?: Branch }[] = [{ now: this.#start(word) }];
    const seen = new Set([level[0].now.key()]);
    let [spent, cells] = [0, 0];
    for (;;) {
      const accepting = level.find(({ now }) => this.#accepts[now.state]);
      if (accepting) return runAlong(accepting.branch, 'accepted');
      if (!this.machine.bounded) {
        seen.clear();
        cells = 0;
      }
      const next: typeof level = [];
      for (const { now, branch } of level) {
        for (const [choice, transition] of now.options.entries()) {
          if (spent === limit) return { ...runAlong(branch, 'unknown'), spent };
          spent++;
          this.clock.visit(now.size);
          const after = now.copy().take(transition);
          const key = after.key();
          if (seen.has(key)) continue;
          seen.add(key);
          next.push({ now: after, branch: { choice, before: branch } });
          if ((cells += after.size + OVERHEAD_CELLS) <= MAX_SEARCHED_CELLS) continue;
          if (!this.machine.bounded) return { ...runAlong(branch, 'unknown'), spent };
          throw new InputError(
            `The branches of this nondeterministic automaton fill more than ${formatNumber(MAX_SEARCHED_CELLS)} cells, which is the limit. Use shorter words.`,
          );
        }
      }
      if (next.length === 0) return runAlong(level[0].branch, 'rejected');
      level = next;
    }
  }
}

function runAlong(last: Branch | undefined, verdict: Acceptance): Run {
  const choices: number[] = [];
  for (let branch = last; branch; branch = branch.before) choices.push(branch.choice);
  return { verdict, steps: choices.length, choices: choices.reverse() };
}
