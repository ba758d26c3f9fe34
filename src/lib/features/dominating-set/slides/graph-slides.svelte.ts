import * as v from 'valibot';
import { catalogued, CUBIC_CATALOGUE } from '$lib/core/graph/catalogue';
import type { Drawing } from '$lib/core/graph/drawing';
import { isRegular } from '$lib/core/graph/regularity';
import { SavedDrawing, saveDrawing } from '$lib/core/graph/saved-drawing';
import { requireFit } from '$lib/core/saved/file';
import { GRAPH } from '$lib/features/graph';
import type { FigureOptions } from '$lib/features/slides';
import { Piece } from '$lib/kit/saving/piece.svelte';
import { field, holding, saved } from '$lib/kit/saving/saved';
import { SlideGraph } from './slide-graph.svelte';

/** A graph with more vertices cannot be read from the back of a room. */
export const MAX_LECTURE_VERTICES = 60;

export const GRAPH_NAMES = CUBIC_CATALOGUE.map(({ name }) => name);

interface Other {
  readonly graph?: string;
  readonly order?: 'alphabetical';
  readonly shown: SlideGraph;
}

/** The graphs on the slides: the one chosen for the lecture, and each that a figure asks for by its options. */
export class GraphSlides {
  readonly chosen = new SlideGraph();
  readonly reduction = this.chosen.reduction;
  #others = $state.raw<readonly Other[]>([]);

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
    ...this.chosen.moves,
    others: field(
      v.optional(
        v.array(
          v.object({
            graph: v.optional(v.picklist(GRAPH_NAMES)),
            order: v.optional(v.literal('alphabetical')),
            moves: this.chosen.saved.schema,
          }),
        ),
      ),
      () =>
        this.#others
          .map(({ graph, order, shown }) => ({ graph, order, moves: shown.saved.save() }))
          .filter(({ moves }) => Object.values(moves).some(Boolean)),
      (others = []) => {
        for (const { shown } of this.#others) shown.forgetMoves();
        for (const { graph, order, moves } of others) this.shownBy({ graph, order }).saved.restore(moves);
      },
    ),
  });

  /** Figures with the same options share one graph, and the class's moves on it. */
  shownBy({ graph, order: given }: FigureOptions): SlideGraph {
    const order = given === 'alphabetical' ? given : undefined;
    if (!graph && !order) return this.chosen;
    const known = this.#others.find((other) => other.graph === graph && other.order === order);
    if (known) return known.shown;
    // Under a root of its own, or its derived values would stop with the effect that first asked.
    $effect.root(() => {
      const shown = new SlideGraph(graph ? catalogued(graph) : this.reduction.drawing, order !== undefined);
      this.#others = [...this.#others, { graph, order, shown }];
    });
    return this.shownBy({ graph, order });
  }

  get #all(): SlideGraph[] {
    return [this.chosen, ...this.#others.map(({ shown }) => shown)];
  }

  get hasMoves(): boolean {
    return this.#all.some(({ saved }) => Object.values(saved.save()).some(Boolean));
  }

  forgetMoves(): void {
    for (const shown of this.#all) shown.forgetMoves();
  }

  /** `drawing` must be cubic. */
  use(drawing: Drawing): void {
    this.chosen.use(drawing);
    for (const { graph, shown } of this.#others) if (!graph) shown.use(drawing);
  }
}
