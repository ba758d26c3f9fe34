/** Rules that turn each vertex of a cubic graph into a word. Only Lemma 9's is proved to give W = γ − 1. */
import type { Point } from '../../figure/geometry.ts';
import { layOut } from '../../graph/drawing.ts';
import type { Graph } from '../../graph/graph.ts';
import { requireRegular } from '../../graph/regularity.ts';
import { inLabelOrder } from '../../label-order.ts';
import { seededRandom } from '../../random.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import { properEncoding, randomEncoding, sortedEncoding, type Encoding } from './encoding.ts';

export const NEIGHBOUR_ORDERS = ['sorted', 'clockwise', 'random', 'matchings'] as const;
export const VERTEX_PLACES = ['first', 'sorted', 'omitted'] as const;

export interface Rule {
  readonly order: (typeof NEIGHBOUR_ORDERS)[number];
  /** Where the vertex stands in its own word. The default is first. */
  readonly vertex?: (typeof VERTEX_PLACES)[number];
  /** The seed of the random order. The default is 1. */
  readonly seed?: number;
}

/** The angle from `from` to `to`, clockwise from twelve o'clock. On a screen, y grows downwards. */
const bearing = (from: Point, to: Point) =>
  (Math.atan2(to.x - from.x, from.y - to.y) + 2 * Math.PI) % (2 * Math.PI);

/** The clockwise order needs a drawing. With no `positions` it uses the one that the graph gets when imported. */
export function encodingByRule(
  graph: Graph,
  { order, seed = 1 }: Rule,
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

/** A word for each vertex, in the order of the vertices. Unlike a dictionary's, two of them may be the same. */
export type VertexWords = Dictionary;

/**
 * Spells each vertex's word. With `vertex: 'sorted'`, the vertex comes after as many letters as it has neighbours
 * earlier in the alphabet.
 */
export function wordsByRule(graph: Graph, rule: Rule, positions?: readonly Point[]): VertexWords {
  const { labels } = graph;
  const words = encodingByRule(graph, rule, positions).map((neighbours, v) => {
    if (rule.vertex === 'omitted') return neighbours;
    const place = rule.vertex === 'sorted' ? inLabelOrder(labels, [v, ...neighbours]).indexOf(v) : 0;
    return neighbours.toSpliced(place, 0, v);
  });
  return { symbols: labels, words };
}

/** Vertices with the same neighbourhood can get the same word, which the game counts once. */
export const withoutRepeats = ({ symbols, words }: VertexWords): Dictionary => ({
  symbols,
  words: [...new Map(words.map((word) => [word.join(), word])).values()],
});

/** The encoding that the words spell, if each begins with its own vertex. */
export const encodingIn = ({ words }: VertexWords): Encoding | undefined =>
  words.every((word, v) => word[0] === v) ? words.map((word) => word.slice(1)) : undefined;
