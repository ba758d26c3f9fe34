/** The numbers of a graph that W is compared with, and that a rule's claim may use. */
import { sum } from 'd3-array';
import { Clock } from '../clock.ts';
import { setSystem } from '../cover/set-system.ts';
import { smallestCover } from '../cover/smallest-cover.ts';
import { closedNeighbourhood, edgeCount, edgesOf, type Graph } from '../graph/graph.ts';
import { FREE } from '../graph/matching.ts';
import { maximumMatching } from '../graph/maximum-matching.ts';
import { SIGNATURE_BITS } from '../hangman/search/signature.ts';
import { SmallCover } from '../hangman/search/small-cover.ts';
import { InputError } from '../input-error.ts';
import { MAX_TOUCHING_EDGE_PAIRS } from '../limits.ts';

export interface Quantity {
  /** Its name in `evil-hangman-lab/rules`, such as "dominationNumber". */
  readonly id: string;
  /** Its name in a sentence, such as "the domination number". */
  readonly name: string;
  /**
   * The exact value, or undefined if the graph has none. `deadline` is a time as `Date.now` gives it, after which a
   * search throws `DeadlinePassed`.
   */
  of(graph: Graph, deadline?: number): number | undefined;
}

export class DeadlinePassed extends InputError {
  constructor() {
    super('Time ran out before the exact value was found.');
  }
}

const clockUntil = (deadline = Infinity) => new Clock((deadline - Date.now()) / 1000);

/** A sweep asks this of thousands of tiny graphs, where setting up the full search would take most of the time. */
function fewestByBits(sets: readonly (readonly number[])[]): number | undefined {
  const cover = new SmallCover(sets.map((set) => set.reduce((bits, element) => bits | (1 << element), 0)));
  const all = sets.map((_, i) => i);
  let room = 0;
  while (!cover.mayCover(all, ~0, room)) room++;
  return cover.gaveUp ? undefined : room;
}

/** The fewest of the elements 0 … `count` − 1 that touch every set. No set may be empty. */
export function fewestTouchingAll(
  sets: readonly (readonly number[])[],
  count: number,
  deadline?: number,
): number {
  const fewest = count <= SIGNATURE_BITS ? fewestByBits(sets) : undefined;
  if (fewest !== undefined) return fewest;
  const { exact, upper } = smallestCover(setSystem(sets, count), clockUntil(deadline));
  if (!exact) throw new DeadlinePassed();
  return upper;
}

const order = (graph: Graph) => graph.labels.length;

function domination(graph: Graph, deadline?: number): number {
  const closed = graph.labels.map((_, v) => closedNeighbourhood(graph, v));
  return fewestTouchingAll(closed, order(graph), deadline);
}

function totalDomination(graph: Graph, deadline?: number): number | undefined {
  if (graph.neighbours.some((list) => list.length === 0)) return undefined;
  return fewestTouchingAll(graph.neighbours, order(graph), deadline);
}

function edgeDomination(graph: Graph, deadline?: number): number {
  if (sum(graph.neighbours, (list) => list.length ** 2) > MAX_TOUCHING_EDGE_PAIRS) {
    throw new InputError('The graph has too many edges that touch to find its edge domination number.');
  }
  const edges = edgesOf(graph);
  const edgesAt = setSystem(edges, order(graph)).sets;
  const touching = edges.map(([u, v], edge) =>
    edgesAt[u].concat(edgesAt[v].filter((other) => other !== edge)),
  );
  return fewestTouchingAll(touching, edges.length, deadline);
}

const vertexCover = (graph: Graph, deadline?: number) =>
  fewestTouchingAll(edgesOf(graph), order(graph), deadline);

function matching(graph: Graph, deadline?: number): number {
  const clock = clockUntil(deadline);
  let mates: number[] | undefined;
  clock.run(() => (mates = maximumMatching(graph, clock)));
  if (!mates) throw new DeadlinePassed();
  return mates.filter((mate) => mate !== FREE).length / 2;
}

export const QUANTITIES: readonly Quantity[] = [
  { id: 'dominationNumber', name: 'the domination number', of: domination },
  { id: 'totalDominationNumber', name: 'the total domination number', of: totalDomination },
  { id: 'edgeDominationNumber', name: 'the edge domination number', of: edgeDomination },
  { id: 'vertexCoverNumber', name: 'the vertex cover number', of: vertexCover },
  {
    id: 'independenceNumber',
    name: 'the independence number',
    of: (graph, deadline) => order(graph) - vertexCover(graph, deadline),
  },
  { id: 'matchingNumber', name: 'the matching number', of: matching },
  { id: 'order', name: 'the number of vertices', of: order },
  { id: 'size', name: 'the number of edges', of: edgeCount },
];
