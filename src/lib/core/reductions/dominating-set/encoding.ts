/** Definitions 6 to 8 and Lemma 9: a regular graph as a dictionary, one word for each vertex. */
import type { Graph } from '../../graph/graph.ts';
import { perfectMatchings } from '../../graph/matching.ts';
import { requireRegular } from '../../graph/regularity.ts';
import { inLabelOrder } from '../../label-order.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import { shuffled, type Random } from '../../random.ts';
import { clashesAmong, type Clash } from '../clashes.ts';

/** Each vertex's neighbours in the order its word spells them. */
export type Encoding = readonly (readonly number[])[];

/** Vertex v is symbol v, and word v is v followed by its neighbours. */
export function encodedDictionary(graph: Graph, encoding: Encoding): Dictionary {
  return { symbols: graph.labels, words: encoding.map((neighbours, v) => [v, ...neighbours]) };
}

/** Matching c sends each vertex to the neighbour at position c + 2 of its word. */
export function encodingFromMatchings(matchings: readonly (readonly number[])[]): Encoding {
  return matchings[0].map((_, v) => matchings.map((matching) => matching[v]));
}

/** Lemma 9. The neighbour lists are also the bipartite double cover: u⁺ meets v⁻ for each neighbour v. */
export function properEncoding(graph: Graph, degree = 3): Encoding {
  requireRegular(graph, degree);
  return encodingFromMatchings(perfectMatchings(graph.neighbours));
}

export const sortedEncoding = (graph: Graph): Encoding =>
  graph.neighbours.map((neighbours) => inLabelOrder(graph.labels, neighbours));

export const randomEncoding = (graph: Graph, random: Random): Encoding =>
  graph.neighbours.map((neighbours) => shuffled(neighbours, random));

/** Runs Lemma 9 with the neighbours in a random order. The proper encodings are not all equally likely. */
export const randomProperEncoding = (graph: Graph, random: Random): Encoding =>
  encodingFromMatchings(perfectMatchings(randomEncoding(graph, random)));

/** Empty exactly when the encoding is proper (Definition 8). */
export function clashesOf(encoding: Encoding): Clash[] {
  return clashesAmong(encoding.map((neighbours, v) => [v, ...neighbours]));
}

export function isEncodingOf(graph: Graph, encoding: Encoding): boolean {
  return (
    encoding.length === graph.labels.length &&
    encoding.every((order, v) => order.toSorted((a, b) => a - b).join() === graph.neighbours[v].join())
  );
}

/** Exchanges two neighbours in v's word; `i` and `j` count neighbours from 0. */
export function swapNeighbours(encoding: Encoding, v: number, i: number, j: number): Encoding {
  const order = encoding[v];
  return encoding.with(v, order.with(i, order[j]).with(j, order[i]));
}
