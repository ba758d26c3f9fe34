import { InputError } from '../input-error.ts';
import { shuffled, type Random } from '../random.ts';
import { defaultLabels, graphFromEdges, type Edge, type Graph } from './graph.ts';
import { isRegular, orderProblem } from './regularity.ts';

/**
 * A uniformly random labelled regular graph, by the pairing model: pair up all edge ends at random, and start
 * again on a loop or a repeated edge. That takes about 7 tries for degree 3 and 43 for degree 4.
 */
export function randomRegularGraph(order: number, degree: number, random: Random): Graph {
  const problem = Number.isInteger(order) ? orderProblem(order, degree) : 'The order is a whole number.';
  if (problem) throw new InputError(problem);
  const ends = Array.from({ length: order * degree }, (_, i) => i % order);
  for (;;) {
    const paired = shuffled(ends, random);
    const edges = Array.from({ length: ends.length / 2 }, (_, i): Edge => [paired[2 * i], paired[2 * i + 1]]);
    if (edges.some(([u, v]) => u === v)) continue;
    const graph = graphFromEdges(defaultLabels(order), edges);
    if (isRegular(graph, degree)) return graph;
  }
}
