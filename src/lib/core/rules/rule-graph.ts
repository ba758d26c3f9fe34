import { edgesOf, type Graph } from '../graph/graph.ts';
import { excerpt } from '../text/lines.ts';
import { RuleError, type RuleGraph } from './rule.ts';

/** The graph as a rule sees it, with labels in place of numbers. */
export function ruleGraph(graph: Graph): RuleGraph {
  const { labels } = graph;
  let numbers: Map<string, number> | undefined;
  return {
    vertices: [...labels],
    edges: edgesOf(graph).map(([u, v]) => [labels[u], labels[v]]),
    neighbours(label) {
      numbers ??= new Map(labels.map((each, v) => [each, v]));
      const v = numbers.get(`${label}`);
      if (v === undefined) throw new RuleError(`The graph has no vertex “${excerpt(`${label}`)}”.`);
      return graph.neighbours[v].map((u) => labels[u]);
    },
  };
}
