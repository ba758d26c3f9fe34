import type { Point } from '../figure/geometry.ts';
import { layOut } from '../graph/drawing.ts';
import { edgesOf, type Graph } from '../graph/graph.ts';
import { excerpt } from '../text/lines.ts';
import { RuleError, type RuleGraph } from './rule.ts';

/** The graph as a rule sees it, with labels in place of numbers. With no `positions`, it is drawn if the rule asks. */
export function ruleGraph(graph: Graph, positions?: readonly Point[]): RuleGraph {
  const { labels } = graph;
  let numbers: Map<string, number> | undefined;
  function numberOf(label: string): number {
    numbers ??= new Map(labels.map((each, v) => [each, v]));
    const v = numbers.get(`${label}`);
    if (v === undefined) throw new RuleError(`The graph has no vertex “${excerpt(`${label}`)}”.`);
    return v;
  }
  return {
    vertices: [...labels],
    edges: edgesOf(graph).map(([u, v]) => [labels[u], labels[v]]),
    neighbours: (label) => graph.neighbours[numberOf(label)].map((u) => labels[u]),
    position: (label) => ({ ...(positions ??= layOut(graph).positions)[numberOf(label)] }),
  };
}
