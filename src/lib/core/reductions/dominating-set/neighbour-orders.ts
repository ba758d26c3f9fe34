/** Orders in which a word can list a vertex's neighbours. Only Lemma 9's matchings are proved to give W = γ − 1. */
import type { Point } from '../../figure/geometry.ts';
import { layOut } from '../../graph/drawing.ts';
import type { Graph } from '../../graph/graph.ts';
import { requireRegular } from '../../graph/regularity.ts';
import { seededRandom } from '../../random.ts';
import { properEncoding, randomEncoding, sortedEncoding, type Encoding } from './encoding.ts';

export const NEIGHBOUR_ORDERS = ['sorted', 'clockwise', 'random', 'matchings'] as const;

export type NeighbourOrder = (typeof NEIGHBOUR_ORDERS)[number];

/** The angle from `from` to `to`, clockwise from twelve o'clock. On a screen, y grows downwards. */
const bearing = (from: Point, to: Point) =>
  (Math.atan2(to.x - from.x, from.y - to.y) + 2 * Math.PI) % (2 * Math.PI);

/** The clockwise order needs a drawing. With no `positions` it uses the one that the graph gets when imported. */
export function encodingInOrder(
  graph: Graph,
  { order, seed = 1 }: { order: NeighbourOrder; seed?: number },
  positions?: readonly Point[],
): Encoding {
  requireRegular(graph, 3);
  switch (order) {
    case 'sorted':
      return sortedEncoding(graph);
    case 'clockwise': {
      const at = positions ?? layOut(graph).positions;
      return graph.neighbours.map((list, v) =>
        list.toSorted((u, w) => bearing(at[v], at[u]) - bearing(at[v], at[w])),
      );
    }
    case 'random':
      return randomEncoding(graph, seededRandom(seed));
    case 'matchings':
      return properEncoding(graph);
  }
}
