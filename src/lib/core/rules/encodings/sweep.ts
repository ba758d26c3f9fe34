/** Tries one rule on many graphs: does its claim hold, and what does W measure? */
import { sort } from 'd3-array';
import type { Watch } from '../../bounds.ts';
import { Clock, withinSeconds } from '../../clock.ts';
import type { PlacedGraph } from '../../graph/formats/builder.ts';
import { edgeCount, type Graph } from '../../graph/graph.ts';
import type { Turn } from '../../hangman/game.ts';
import { seededRandom } from '../../random.ts';
import type { EncodingRule } from '../rule.ts';
import { fitsOf, type Fit } from './fits.ts';
import { growthOf, type Growth } from './growth.ts';
import { rowOf, type SweepRow } from './rows.ts';
import { shufflesFor, shuffleVertices } from './shuffles.ts';
import { fails, lineOfPlay, tryRule, type Trial } from './trial.ts';

export interface Failure extends Trial {
  readonly claimed: number;
  /** The graph's place in the list that was swept. */
  readonly index: number;
  /** Whether the claim holds on the graph as labelled, and fails with the vertices in this other order. */
  readonly isShuffled: boolean;
  /** The line of play that beats the claim. It is empty if time ran out first. */
  readonly turns: readonly Turn[];
}

export interface SweptSize {
  readonly vertices: number;
  readonly graphs: number;
  readonly failures: number;
  /** The failure with the fewest edges at this size. */
  readonly first?: Failure;
}

/** What is known part of the way through. It is small enough to send often. */
export interface SweepProgress {
  readonly hasClaim: boolean;
  /** How many graphs have been tried as labelled, and how many have not. */
  readonly graphs: number;
  readonly unchecked: number;
  /** How many shuffled vertex orders have been tried, over all the graphs. */
  readonly shuffles: number;
  /** On how many graphs the claim has been seen to fail. At most one of them is a shuffled failure. */
  readonly failures: number;
  /** The failure with the fewest vertices, and then the fewest edges. */
  readonly smallest?: Failure;
  /** The results for each number of vertices, smallest first. */
  readonly sizes: readonly SweptSize[];
  /** The first word that the rule gave twice. */
  readonly repeat?: { readonly word: string; readonly graph: Graph };
}

export interface Sweep extends SweepProgress {
  /** False if time ran out. Then nothing is said to hold or to fit. */
  readonly isFinished: boolean;
  /** The graphs as labelled, in the order in which they were given. */
  readonly rows: readonly SweepRow[];
  /** Whether shuffling some graph's vertices changed W. Then no formula fits. */
  readonly dependsOnOrder: boolean;
  readonly fits: readonly Fit[];
  readonly growth: readonly Growth[];
}

export interface SweepOptions extends Watch<SweepProgress> {
  /** Whether to try shuffled vertex orders. The default is true. */
  readonly shuffle?: boolean;
  /** The seed of those orders. The default is 1. */
  readonly seed?: number;
}

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** Counts the trials, and reports now and then. A new smallest failure is reported at once. */
class Tally {
  readonly rows: SweepRow[] = [];
  readonly #sizes = new Map<number, SweptSize>();
  #shuffles = 0;
  #failures = 0;
  #smallest: Failure | undefined;
  #repeat: SweepProgress['repeat'];
  #reportedAt = -Infinity;

  constructor(
    private readonly hasClaim: boolean,
    private readonly total: number,
    private readonly onProgress: SweepOptions['onProgress'],
  ) {}

  get progress(): SweepProgress {
    return {
      hasClaim: this.hasClaim,
      graphs: this.rows.length,
      unchecked: this.total - this.rows.length,
      shuffles: this.#shuffles,
      failures: this.#failures,
      smallest: this.#smallest,
      sizes: [...this.#sizes.values()],
      repeat: this.#repeat,
    };
  }

  /** A shuffled trial that fails must be of a graph that is smaller than every failure so far. */
  add(trial: Trial, index: number, isShuffled: boolean): void {
    const { graph, words, repeated, claimed } = trial;
    const vertices = graph.labels.length;
    let { graphs = 0, failures = 0, first } = this.#sizes.get(vertices) ?? {};
    // The slow work comes before any counting, so that a trial which is cut off counts for nothing.
    const row = isShuffled ? undefined : rowOf(trial, index);
    const isFailure = claimed !== undefined && fails(trial);
    if (isFailure && (!first || isShuffled))
      first = { ...trial, claimed, index, isShuffled, turns: lineOfPlay(words) };
    if (row) {
      graphs++;
      this.rows.push(row);
    } else this.#shuffles++;
    if (repeated !== undefined) this.#repeat ??= { word: repeated, graph };
    if (isFailure) {
      failures++;
      this.#failures++;
      if (!this.#smallest || isShuffled) [this.#smallest, this.#reportedAt] = [first, -Infinity];
    }
    this.#sizes.set(vertices, { vertices, graphs, failures, first });
    if (this.onProgress && Date.now() >= this.#reportedAt + MILLISECONDS_BETWEEN_REPORTS) {
      this.onProgress(this.progress);
      this.#reportedAt = Date.now();
    }
  }
}

/**
 * Tries the graphs as labelled, smallest first. It then shuffles their vertices, for as long as another order could
 * give a smaller failure or refute a formula.
 */
export function sweepRule(
  graphs: readonly PlacedGraph[],
  rule: EncodingRule,
  { timeLimit, onProgress, shuffle = true, seed = 1 }: SweepOptions = {},
): Sweep {
  return withinSeconds(timeLimit, () => {
    const clock = new Clock();
    const tally = new Tally(Boolean(rule.claim), graphs.length, onProgress);
    const edges = graphs.map(({ graph }) => edgeCount(graph));
    const smallestFirst = sort(
      graphs.keys(),
      (index) => graphs[index].graph.labels.length,
      (index) => edges[index],
    );
    let dependsOnOrder = false;
    let fits: Fit[] = [];

    function tryShuffles(): void {
      const random = seededRandom(seed);
      let seeksFailure = Boolean(rule.claim);
      const hasQuestion = () => seeksFailure || (fits.length > 0 && !dependsOnOrder);
      for (const [rank, row] of tally.rows.entries()) {
        if (fails(row)) seeksFailure = false;
        for (let left = shufflesFor(rank, row.vertices); left > 0 && hasQuestion(); left--) {
          const tested = seeksFailure ? rule : { encode: rule.encode.bind(rule) };
          const trial = tryRule(tested, shuffleVertices(graphs[row.index], random)) ?? clock.stop();
          tally.add(trial, row.index, true);
          dependsOnOrder ||= trial.misses !== row.misses;
          if (fails(trial)) seeksFailure = false;
        }
      }
    }

    let isFinished = false;
    clock.enforce(() => {
      for (const index of smallestFirst)
        tally.add(tryRule(rule, graphs[index]) ?? clock.stop(), index, false);
      // The last row may lack a quantity that there was no time for.
      if (clock.secondsLeft === 0) return;
      fits = fitsOf(tally.rows);
      if (shuffle) tryShuffles();
      isFinished = true;
    });
    return {
      ...tally.progress,
      isFinished,
      rows: sort(tally.rows, ({ index }) => index),
      dependsOnOrder,
      fits: isFinished && !dependsOnOrder ? fits : [],
      growth: growthOf(tally.rows),
    };
  });
}
