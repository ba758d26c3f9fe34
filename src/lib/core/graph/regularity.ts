import { group } from 'd3-array';
import { InputError } from '../input-error.ts';
import { listed } from '../prose.ts';
import type { Graph } from './graph.ts';
import { excerpt } from '../text/lines.ts';

export function isRegular(graph: Graph, degree: number): boolean {
  return graph.labels.length > 0 && graph.neighbours.every((list) => list.length === degree);
}

/** Returns the reason why no `degree`-regular graph has this many vertices, or undefined if one does. */
export function orderProblem(order: number, degree: number): string | undefined {
  if (order <= degree) return `A ${degree}-regular graph needs at least ${degree + 1} vertices.`;
  if ((order * degree) % 2 === 0) return undefined;
  return `An odd count can never work: ${order} vertices would have ${order * degree} edge ends, and edges use them in pairs.`;
}

const MOST_DEGREES_NAMED = 3;

function verticesByWrongDegree(graph: Graph, degree: number): [number, string[]][] {
  const groups = group(graph.labels, (_, v) => graph.neighbours[v].length);
  groups.delete(degree);
  return [...groups].sort(([a], [b]) => b - a).slice(0, MOST_DEGREES_NAMED);
}

const inWords = (count: number) => ['one', 'two', 'three', 'four'][count - 1] ?? `${count}`;

/**
 * Describes what keeps the graph from being regular, in one sentence for each problem. The list is empty if it is
 * regular.
 */
export function regularityProblems(graph: Graph, degree: number): string[] {
  const problems = verticesByWrongDegree(graph, degree).map(([actual, labels]) => {
    const gap = Math.abs(degree - actual);
    const edges = gap === 1 ? 'edge' : 'edges';
    const [who, several] = [listed(labels, 6), labels.length > 1];
    return actual < degree
      ? `${who} ${several ? 'each need' : 'needs'} ${inWords(gap)} more ${edges}.`
      : `${who} ${several ? 'each have' : 'has'} ${inWords(gap)} ${edges} too many.`;
  });
  const order = orderProblem(graph.labels.length, degree);
  return order ? [order, ...problems] : problems;
}

export function requireRegular(graph: Graph, degree: number): void {
  if (isRegular(graph, degree)) return;
  const causes = verticesByWrongDegree(graph, degree).map(
    ([actual, labels]) =>
      `${listed(labels.map(excerpt), 6)} ${labels.length > 1 ? 'have' : 'has'} degree ${actual}`,
  );
  throw new InputError(`The graph is not ${degree}-regular: ${causes.join('; ') || 'it has no vertices'}.`);
}
