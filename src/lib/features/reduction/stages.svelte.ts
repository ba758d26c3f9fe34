import { range } from 'd3-array';
import { bounds, type Bounds } from '$lib/core/bounds';
import type { Point } from '$lib/core/figure/geometry';
import type { Ends } from '$lib/core/figure/scene';
import { inLabelOrder } from '$lib/core/label-order';
import type { Example, Solved } from '$lib/core/reductions/argument';
import { clashesAmong } from '$lib/core/reductions/clashes';
import type { Reduction, SourceSolution } from '$lib/core/reductions/reduction';
import type { WordMarks } from '$lib/core/reductions/word-table';
import { wholeNumber } from '$lib/core/saved/parts';
import type { Dictionary } from '$lib/core/words/dictionary';
import { hangmanTasks, HangmanMatch } from '$lib/features/hangman';
import { Query } from '$lib/kit/query/query.svelte';
import type { Task } from '$lib/kit/query/task';
import { field, type SavedForm } from '$lib/kit/saving/saved';
import * as v from 'valibot';
import { Proof } from './proof.svelte';

/** There must be a limit, because the board draws a box for each miss. */
const MAX_MISSES = 300;

/**
 * One instance through the four stages of a reduction to Hangman, in which a solution is a set of symbols.
 * A reduction's own feature extends this with an editor and a saved form.
 */
export abstract class Stages<Instance = unknown> {
  abstract readonly instance: Instance;
  /** Whether the reduction can take the instance as it stands. Every stage but the first needs that. */
  abstract readonly isReady: boolean;
  abstract readonly saved: SavedForm;

  /** The source problem's answer and the game's, each from its own solver. */
  readonly solution: Query<Instance, SourceSolution, SourceSolution>;
  readonly value = new Query(hangmanTasks.solve, () => (this.isReady ? this.dictionary : undefined));

  readonly dictionary = $derived.by(() => this.encode());
  readonly clashes = $derived(clashesAmong(this.dictionary.words));
  readonly match = new HangmanMatch(this);
  readonly proof: Proof<Instance>;

  /** The instance with what the searches have found so far, which the arguments use as their example. */
  readonly example = $derived.by((): Example<Instance> => {
    const { instance, positions, dictionary, solution, value, d = 1 } = this;
    return {
      instance,
      positions,
      dictionary,
      d,
      smallest: solution.result?.set,
      size: solution.soFar,
      value: value.soFar,
    };
  });

  /** The example, once it has a smallest solution. */
  readonly solved = $derived.by((): Solved<Instance> | undefined => {
    const smallest = this.solution.result?.set;
    return smallest && { ...this.example, smallest };
  });

  #chosenD = $state<number>();
  protected readonly savedD = field(
    v.optional(wholeNumber(1, MAX_MISSES)),
    () => this.#chosenD,
    (d) => (this.#chosenD = d),
  );

  /** `solveTask` runs `reduction.solve` in the worker. */
  constructor(
    readonly reduction: Required<Reduction<Instance>>,
    solveTask: Task<Instance, SourceSolution, SourceSolution>,
  ) {
    this.solution = new Query(solveTask, () => (this.isReady ? this.instance : undefined));
    this.proof = new Proof(reduction.arguments, this);
  }

  /** Where the user has put the vertices, if the instance is a graph. */
  get positions(): readonly Point[] {
    return [];
  }

  /** What the word table must know of this reduction's words, beyond their letters. */
  get tableLook(): WordMarks & { arcOf?: (word: number, position: number) => Ends } {
    return {};
  }

  /** A graph's vertices come in whatever order its file named them, so their keys are sorted. Fillers stay last. */
  get keyOrder(): number[] {
    const { symbols } = this.dictionary;
    const vertices = this.positions.length > 0 ? (this.tableLook.firstFiller ?? symbols.length) : 0;
    return [...inLabelOrder(symbols, range(vertices)), ...range(vertices, symbols.length)];
  }

  get isProper(): boolean {
    return this.clashes.length === 0;
  }

  /** Where W must lie if the theorem holds, by what is known of the smallest solution. */
  get predicted(): Bounds | undefined {
    const size = this.solution.soFar;
    return (
      size && bounds(this.reduction.valueFor(size.lower).lower, this.reduction.valueFor(size.upper).upper)
    );
  }

  /** The value of d, for a reduction that does not let the user choose it. */
  get fixedD(): number | undefined {
    return undefined;
  }

  /** The number of misses at which the setter wins. It starts as the smallest d at which a perfect guesser wins. */
  get d(): number | undefined {
    return this.fixedD ?? this.#chosenD ?? (this.predicted && this.predicted.upper + 1);
  }
  set d(d: number) {
    this.#chosenD = d;
  }

  protected encode(): Dictionary {
    return this.reduction.encode(this.instance);
  }

  /** Call when the words change, since the games played on them no longer fit. */
  protected wordsChanged(): void {
    this.match.restart();
    this.proof.reset();
  }

  /** Call this when the instance is replaced. */
  instanceChanged(): void {
    this.#chosenD = undefined;
    this.wordsChanged();
  }
}
