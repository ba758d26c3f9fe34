import { greatest } from 'd3';
import * as v from 'valibot';
import { areDistinctBelow, Index } from '$lib/core/saved/parts';
import { SavedDrawing, saveDrawing } from '$lib/core/graph/saved-drawing';
import { requireFit } from '$lib/core/saved/file';
import type { Drawing } from '$lib/core/graph/drawing';
import { undominated } from '$lib/core/graph/graph';
import { isRegular } from '$lib/core/graph/regularity';
import { BROKEN_K33 } from '$lib/core/reductions/dominating-set/examples';
import type { ArgumentCursor } from '$lib/features/reduction';
import { DominatingSetStages } from '../stages.svelte';
import { AskedGame } from './asked-game.svelte';
import { GRAPH } from '$lib/features/graph';
import { Piece } from '$lib/kit/saving/piece.svelte';
import { field, holding, optional, saved } from '$lib/kit/saving/saved';
import { Moves } from '$lib/kit/timeline/moves.svelte';

/** A graph with more vertices cannot be read from the back of a room. */
export const MAX_LECTURE_VERTICES = 60;

/** Only this many picks get a step of their own, so that a large graph takes no more clicks than a small one. */
const MOST_PICKS_STEPPED = 5;

/**
 * The saved form of a list of distinct vertices. When it is restored, it is checked against the graph that
 * `of` holds.
 */
const savedPicks = (
  of: DominatingSetStages,
  save: () => readonly number[],
  restore: (picks: number[]) => void,
) =>
  field(v.array(Index), save, (picks) => {
    requireFit(areDistinctBelow(picks, of.graph.labels.length), 'a picked vertex');
    restore(picks);
  });

const savedMoves = (of: DominatingSetStages, moves: Moves) =>
  savedPicks(
    of,
    () => moves.own,
    (own) => (moves.own = own),
  );

const savedGuesses = (game: AskedGame) =>
  savedPicks(
    game.reduction,
    () => game.own,
    (own) => game.restart(own),
  );

function brokenK33(): DominatingSetStages {
  const reduction = new DominatingSetStages();
  reduction.openExample(BROKEN_K33);
  return reduction;
}

/** The state of the reduction's slides. All but the counterexample follow one graph, which is always cubic. */
export class GraphSlides {
  readonly reduction = new DominatingSetStages();
  /** The vertices that the class picked while looking for a smallest dominating set. */
  attempt = $state.raw<readonly number[]>([]);

  readonly gamma = $derived(this.reduction.gamma.result);

  readonly dominate = new Moves((set) => this.#wastefulPick(set), MOST_PICKS_STEPPED);
  readonly broken = new AskedGame(brokenK33());
  readonly mirror = new AskedGame(this.reduction);

  readonly queries = [this.mirror, this.broken].flatMap(({ reduction, playout }) => [
    reduction.gamma,
    reduction.value,
    playout,
  ]);

  readonly #savedDrawing = {
    schema: SavedDrawing,
    save: () => saveDrawing(this.reduction.drawing),
    restore: (drawing: Drawing) => {
      requireFit(
        isRegular(drawing.graph, 3) && drawing.positions.length <= MAX_LECTURE_VERTICES,
        'the graph',
      );
      this.use(drawing);
    },
  };

  readonly saved = saved(this, {
    drawing: holding(this.#savedDrawing, { graph: new Piece(GRAPH, this.#savedDrawing) }),
    dominate: savedMoves(this.reduction, this.dominate),
    attempt: savedPicks(
      this.reduction,
      () => this.attempt,
      (picks) => (this.attempt = picks),
    ),
    broken: savedGuesses(this.broken),
    mirror: savedGuesses(this.mirror),
    lemma11: this.#savedPicksOn('lemma11'),
    lemma9: optional(this.#savedPicksOn('lemma9'), () => this.cursor('lemma9').ownPicks.length > 0),
  });

  cursor(id: string): ArgumentCursor {
    const { cursors } = this.reduction.proof;
    return cursors[cursors.findIndex(({ argument }) => argument.id === id)];
  }

  #savedPicksOn(id: string) {
    const cursor = this.cursor(id);
    return savedPicks(
      this.reduction,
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

  /** `drawing` must be cubic. */
  use(drawing: Drawing): void {
    const { dominate, mirror } = this;
    this.attempt = dominate.own = [];
    mirror.restart();
    this.reduction.editor.load(drawing, '');
  }
}
