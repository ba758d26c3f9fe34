/** Vertex Cover with words of two letters: the arrow u → v is the word uv, in each of two copies of the graph. */
import { edgeCount, type Edge, type Graph } from '../../../graph/graph.ts';
import { InputError } from '../../../input-error.ts';
import { excerpt } from '../../../text/lines.ts';
import type { Dictionary } from '../../../words/dictionary.ts';
import { NO_EDGES } from '../reduction.ts';
import { trailsOf } from './trails.ts';

export const MOST_EDGES_AT_A_VERTEX = 3;

/** Returns the reason why the graph cannot be encoded with two-letter words, or undefined if it can. */
export function twoLetterProblem(graph: Graph): string | undefined {
  if (edgeCount(graph) === 0) return NO_EDGES;
  const busy = graph.neighbours.findIndex((list) => list.length > MOST_EDGES_AT_A_VERTEX);
  if (busy < 0) return undefined;
  return `The vertex “${excerpt(graph.labels[busy])}” has ${graph.neighbours[busy].length} edges, but words of two letters allow at most ${MOST_EDGES_AT_A_VERTEX}.`;
}

/** The copy of a is a′, with more primes if that name is taken. The copy of vertex v is v + n. */
export function twoCopies({ labels, neighbours }: Graph): Graph {
  const taken = new Set(labels);
  let prime = '′';
  while (labels.some((label) => taken.has(label + prime))) prime += '′';
  return {
    labels: [...labels, ...labels.map((label) => label + prime)],
    neighbours: [...neighbours, ...neighbours.map((list) => list.map((v) => v + labels.length))],
  };
}

export const inBothCopies = ({ labels }: Graph, vertices: readonly number[]): number[] => [
  ...vertices,
  ...vertices.map((v) => v + labels.length),
];

const byEnds = (a: Edge, b: Edge) => Math.min(...a) - Math.min(...b) || Math.max(...a) - Math.max(...b);

/** Word j is edge j of the two copies, as an arrow. */
export function twoLetterWords(graph: Graph): Dictionary {
  const problem = twoLetterProblem(graph);
  if (problem) throw new InputError(problem);
  const arrows = trailsOf(graph).flat().sort(byEnds);
  const copies = arrows.map((arrow) => arrow.map((v) => v + graph.labels.length));
  return { symbols: twoCopies(graph).labels, words: [...arrows, ...copies] };
}
