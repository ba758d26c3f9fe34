/** The rules that need no code: a vertex of a 3-regular graph and its neighbours, in a chosen order. */
import type { PlacedGraph } from '../../graph/formats/builder.ts';
import type { Graph } from '../../graph/graph.ts';
import { inLabelOrder } from '../../label-order.ts';
import { encodingInOrder, type NeighbourOrder } from '../../reductions/dominating-set/neighbour-orders.ts';
import { spellings, type Dictionary } from '../../words/dictionary.ts';
import type { EncodingRule, RuleGraph } from '../rule.ts';
import { dominationNumber } from '../toolkit.ts';

export const VERTEX_PLACES = ['first', 'sorted', 'omitted'] as const;

export interface OrderChoice {
  readonly order: NeighbourOrder;
  /** Where the vertex stands in its own word. The default is first. */
  readonly vertex?: (typeof VERTEX_PLACES)[number];
  /** The seed of the random order. The default is 1. */
  readonly seed?: number;
}

/** A word for each vertex. Unless the vertex comes first, two of them may be the same. */
export function wordsInOrder({ graph, positions }: PlacedGraph, choice: OrderChoice): Dictionary {
  const { labels } = graph;
  const words = encodingInOrder(graph, choice, positions).map((neighbours, v) => {
    if (choice.vertex === 'omitted') return neighbours;
    const place = choice.vertex === 'sorted' ? inLabelOrder(labels, [v, ...neighbours]).indexOf(v) : 0;
    return neighbours.toSpliced(place, 0, v);
  });
  return { symbols: labels, words };
}

function graphOf({ vertices, neighbours }: RuleGraph): Graph {
  const numbers = new Map(vertices.map((label, v) => [label, v]));
  return {
    labels: vertices,
    neighbours: vertices.map((v) => neighbours(v).map((u) => numbers.get(u) as number)),
  };
}

/** It claims that W = γ − 1. */
export const orderRule = (choice: OrderChoice): EncodingRule => ({
  encode(graph) {
    const positions = choice.order === 'clockwise' ? graph.vertices.map((v) => graph.position(v)) : undefined;
    return spellings(wordsInOrder({ graph: graphOf(graph), positions }, choice));
  },
  claim: (graph) => dominationNumber(graph) - 1,
});
