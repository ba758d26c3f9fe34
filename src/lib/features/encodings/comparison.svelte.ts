import * as v from 'valibot';
import type { Drawing } from '$lib/core/graph/drawing';
import { isRegular } from '$lib/core/graph/regularity';
import {
  encodedDictionary,
  isEncodingOf,
  swapNeighbours,
  type Encoding,
} from '$lib/core/reductions/dominating-set/encoding';
import {
  encodingInOrder,
  NEIGHBOUR_ORDERS,
  type NeighbourOrder,
} from '$lib/core/reductions/dominating-set/neighbour-orders';
import { requireFit } from '$lib/core/saved/file';
import { Index } from '$lib/core/saved/parts';
import { field, saved } from '$lib/kit/saving/saved';
import { TwoGames } from './two-games.svelte';

const USUAL_ORDERS = ['matchings', 'sorted'] as const;

/** Two encodings of one cubic graph. Until the user chooses, they are Lemma 9's and the sorted one. */
export class Comparison {
  #chosen = $state.raw<readonly (Encoding | undefined)[]>([]);
  readonly encodings = $derived(
    USUAL_ORDERS.map((order, side) => this.#chosen[side] ?? this.#inOrder(order)),
  );

  readonly games = new TwoGames(() => {
    const { graph } = this.drawing();
    return { graph, wordings: this.encodings.map((encoding) => encodedDictionary(graph, encoding)) };
  });

  readonly saved = saved(this, {
    encodings: field(
      v.pipe(v.array(v.array(v.array(Index))), v.length(2)),
      () => this.encodings,
      (encodings) => {
        const { graph } = this.drawing();
        requireFit(
          isRegular(graph, 3) && encodings.every((each) => isEncodingOf(graph, each)),
          'the encodings',
        );
        this.#chosen = encodings;
      },
    ),
    games: this.games.saved,
  });

  constructor(private readonly drawing: () => Drawing) {}

  /** The order that gives this side's words, if one does. */
  orderOf(side: number): NeighbourOrder | undefined {
    return NEIGHBOUR_ORDERS.find((order) => `${this.#inOrder(order)}` === `${this.encodings[side]}`);
  }

  compare(encodings: readonly (Encoding | undefined)[]): void {
    this.#chosen = encodings;
    this.games.restart();
  }

  chooseOrder(side: number, order: NeighbourOrder): void {
    this.compare(this.encodings.with(side, this.#inOrder(order)));
  }

  /** Keeps the guesses and the step, so that the user sees how the swap changes the same game. */
  swapWithNext(side: number, vertex: number, position: number): void {
    this.#chosen = this.encodings.with(
      side,
      swapNeighbours(this.encodings[side], vertex, position - 1, position % 3),
    );
  }

  #inOrder(order: NeighbourOrder): Encoding {
    const { graph, positions } = this.drawing();
    return encodingInOrder(graph, { order }, positions);
  }
}
