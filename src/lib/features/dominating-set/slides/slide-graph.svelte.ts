import { greatest } from 'd3';
import * as v from 'valibot';
import type { Drawing } from '$lib/core/graph/drawing';
import { undominated } from '$lib/core/graph/graph';
import {
  isEncodingOf,
  sortedEncoding,
  swapNeighbours,
  type Encoding,
} from '$lib/core/reductions/dominating-set/encoding';
import { requireFit } from '$lib/core/saved/file';
import { areDistinctBelow, Index } from '$lib/core/saved/parts';
import type { ArgumentCursor } from '$lib/features/reduction';
import { field, saved } from '$lib/kit/saving/saved';
import { Moves } from '$lib/kit/timeline/moves.svelte';
import { DominatingSetStages } from '../stages.svelte';
import { AskedGame } from './asked-game.svelte';

/** Only this many picks get a step of their own, so that a large graph takes no more clicks than a small one. */
const MOST_PICKS_STEPPED = 5;

/** A cubic graph as slides show it, with its words and the class's moves on it. */
export class SlideGraph {
  readonly reduction = new DominatingSetStages();
  /** The vertices that the class picked while looking for a smallest dominating set. */
  attempt = $state.raw<readonly number[]>([]);
  #reordered = $state.raw<Encoding>();

  readonly dominate = new Moves((set) => this.#wastefulPick(set), MOST_PICKS_STEPPED);
  readonly mirror = new AskedGame(this.reduction);
  readonly searches = [this.reduction.gamma, this.reduction.value, this.mirror.playout];

  /** The class's moves. Each is saved only once it has been made. */
  readonly moves = {
    dominate: this.#savedPicks(
      () => this.dominate.own,
      (own) => (this.dominate.own = own),
    ),
    attempt: this.#savedPicks(
      () => this.attempt,
      (picks) => (this.attempt = picks),
    ),
    mirror: this.#savedPicks(
      () => this.mirror.own,
      (own) => this.mirror.restart(own),
    ),
    lemma9: this.#savedPicksOn('lemma9'),
    lemma10: this.#savedPicksOn('lemma10'),
    lemma11: this.#savedPicksOn('lemma11'),
    reordered: field(
      v.optional(v.array(v.array(Index))),
      () => this.#reordered,
      (encoding) => {
        requireFit(!encoding || isEncodingOf(this.reduction.graph, encoding), 'the encoding');
        this.#reordered = encoding;
      },
    ),
  };
  readonly saved = saved(this, this.moves);

  /** Without `isAlphabetical`, the words are Lemma 9's. */
  constructor(
    drawing?: Drawing,
    private readonly isAlphabetical = false,
  ) {
    if (drawing) this.use(drawing);
  }

  /** The words as the class has reordered them. They begin in alphabetical order. */
  get reordered(): Encoding {
    return this.#reordered ?? sortedEncoding(this.reduction.graph);
  }

  swapWithNext(vertex: number, position: number): void {
    this.#reordered = swapNeighbours(this.reordered, vertex, position - 1, position % 3);
  }

  cursor(id: string): ArgumentCursor {
    const { cursors } = this.reduction.proof;
    return cursors[cursors.findIndex(({ argument }) => argument.id === id)];
  }

  /** `drawing` must be cubic. */
  use(drawing: Drawing): void {
    this.reduction.editor.load(drawing, '');
    if (this.isAlphabetical) this.reduction.chooseEncoding(sortedEncoding(drawing.graph));
    this.forgetMoves();
  }

  forgetMoves(): void {
    for (const move of Object.values(this.moves)) move.restore(undefined);
  }

  /** A list of distinct vertices, which is checked against the graph when it is restored. */
  #savedPicks(save: () => readonly number[], restore: (picks: number[]) => void) {
    return field(
      v.optional(v.array(Index)),
      () => (save().length > 0 ? save() : undefined),
      (picks = []) => {
        requireFit(areDistinctBelow(picks, this.reduction.graph.labels.length), 'a picked vertex');
        restore(picks);
      },
    );
  }

  #savedPicksOn(id: string) {
    const cursor = this.cursor(id);
    return this.#savedPicks(
      () => cursor.ownPicks,
      (picks) => (cursor.ownPicks = picks),
    );
  }

  /** Of the vertices that dominate something new, the one that leaves the most undominated. */
  #wastefulPick(set: readonly number[]): number | undefined {
    const { graph } = this.reduction;
    const left = (...more: number[]) => undominated(graph, [...set, ...more]).length;
    return greatest(
      [...graph.labels.keys()].filter((vertex) => left(vertex) < left()),
      (vertex) => left(vertex),
    );
  }
}
