import * as v from 'valibot';
import type { Graph } from '$lib/core/graph/graph';
import { gameTrace, type Game } from '$lib/core/hangman/game';
import { crackIn } from '$lib/core/reductions/dominating-set/same-guesses';
import { requireFit } from '$lib/core/saved/file';
import { areDistinct, Index } from '$lib/core/saved/parts';
import type { Dictionary } from '$lib/core/words/dictionary';
import { Query } from '$lib/kit/query/query.svelte';
import { field, saved } from '$lib/kit/saving/saved';
import type { Timeline } from '$lib/kit/timeline/timeline';
import { encodingsTasks } from './tasks';

export interface Side {
  readonly value: number;
  readonly trace: readonly Game[];
  /** The game at this step, or at its end if that came sooner. */
  readonly game: Game;
  readonly crack?: number;
}

/** The same guesses, played on two encodings of a graph. */
export class TwoGames implements Timeline {
  /** The user's own guesses, in place of a smallest dominating set. */
  #opening = $state.raw<readonly number[]>();
  #step = $state(0);

  readonly subject = $derived.by(() => this.ask());
  readonly played = new Query(encodingsTasks.playSameGuesses, () => ({
    ...this.subject,
    opening: this.#opening?.filter((guess) => guess < this.subject.graph.labels.length),
  }));
  readonly guesses = $derived(this.played.result?.guesses ?? []);
  readonly #traces = $derived.by(() => {
    const [subject, sides] = [this.subject, this.played.result?.sides];
    if (!sides) return [];
    return sides.map(({ value, turns }, i) => {
      const trace = gameTrace(subject.wordings[i], turns);
      return { value, trace, crack: crackIn(trace) };
    });
  });
  readonly sides: readonly Side[] = $derived(
    this.#traces.map((side) => ({ ...side, game: side.trace[Math.min(this.step, side.trace.length - 1)] })),
  );

  readonly saved = saved(this, {
    opening: field(
      v.optional(v.array(Index)),
      () => this.#opening,
      (opening) => {
        requireFit(areDistinct(opening ?? []), 'the guesses');
        this.#opening = opening;
      },
    ),
    step: field(
      Index,
      () => this.#step,
      (step) => (this.#step = step),
    ),
  });

  constructor(private readonly ask: () => { graph: Graph; wordings: readonly Dictionary[] }) {}

  get last(): number {
    return this.guesses.length;
  }
  get step(): number {
    return Math.min(this.#step, this.last);
  }
  set step(step: number) {
    this.#step = step;
  }
  get hasOwnGuesses(): boolean {
    return this.#opening !== undefined;
  }

  /** Makes a guess at the current step, and drops the guesses that came after it. */
  guess(vertex: number): void {
    const made = this.guesses.slice(0, this.step);
    if (this.step === this.last || made.includes(vertex)) return;
    this.#opening = [...made, vertex];
    this.#step = made.length + 1;
  }

  restart(): void {
    this.#opening = undefined;
    this.#step = 0;
  }
}
