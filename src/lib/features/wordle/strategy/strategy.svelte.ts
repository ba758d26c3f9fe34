import { greatest } from 'd3-array';
import * as v from 'valibot';
import { Index } from '$lib/core/saved/parts';
import type { Marking } from '$lib/core/wordle/marking';
import type { Strategy } from '$lib/core/wordle/solver';
import { Query } from '$lib/kit/query/query.svelte';
import { wordleTasks } from '../tasks';
import type { Timeline } from '$lib/kit/timeline/timeline';
import { field } from '$lib/kit/saving/saved';
import type { WordleRules } from '../match.svelte';

/** A best strategy, and a way down its tree. Next takes the setter's hardest answer. */
export class StrategyWalk implements Timeline {
  readonly #problem = $derived.by(() => ({
    dictionary: this.rules.dictionary,
    feasibleOnly: this.rules.feasibleOnly,
  }));
  readonly solution = new Query(wordleTasks.wordleStrategy, () => this.#problem);
  /** The open branch of the tree. It closes whenever the dictionary or the rules change. */
  #walk = $derived<{ path: readonly Marking[]; step: number }>((void this.#problem, { path: [], step: 0 }));

  /** The root, and the nodes along the path for as far as the current strategy contains it. */
  readonly #reachable = $derived.by(() => {
    const root = this.solution.soFar?.strategy;
    if (!root) return [];
    const nodes = [root];
    for (const marking of this.#walk.path) {
      const branch = nodes[nodes.length - 1].branches.find((branch) => branch.marking === marking);
      if (!branch) break;
      nodes.push(branch.next);
    }
    return nodes;
  });

  readonly saved = field(
    v.object({ path: v.array(v.string()), step: Index }),
    () => this.#walk,
    (walk) => (this.#walk = walk),
  );

  constructor(readonly rules: WordleRules) {}

  /** The open nodes, from the root. */
  get nodes(): readonly Strategy[] {
    return this.#reachable.slice(0, this.step + 1);
  }
  /** The markings that lead from each open node to the next. */
  get path(): readonly Marking[] {
    return this.#walk.path.slice(0, this.step);
  }
  set path(path: readonly Marking[]) {
    this.#walk = { path, step: path.length };
  }

  get last(): number {
    return Math.max(0, this.#reachable.length - 1);
  }
  get step(): number {
    return Math.min(this.#walk.step, this.last);
  }
  set step(step: number) {
    this.#walk = { ...this.#walk, step };
  }
  get extend(): Timeline['extend'] {
    const hardest = greatest(this.nodes.at(-1)?.branches ?? [], ({ next }) => next.guesses);
    return hardest && (() => (this.path = [...this.path, hardest.marking]));
  }
}
