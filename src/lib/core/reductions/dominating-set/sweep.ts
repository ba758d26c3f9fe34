/** Tries one rule on many graphs. It fails on a graph when the value W of its words is not γ − 1. */
import { csvFormat } from 'd3-dsv';
import type { Watch } from '../../bounds.ts';
import { Clock } from '../../clock.ts';
import { dominate } from '../../graph/domination.ts';
import type { PlacedGraph } from '../../graph/formats/builder.ts';
import { solve } from '../../hangman/solver.ts';
import { withoutRepeats, wordsByRule, type Rule, type VertexWords } from './rules.ts';

export interface Failure extends PlacedGraph {
  readonly words: VertexWords;
  readonly gamma: number;
  readonly misses: number;
}

export interface SweptSize {
  readonly vertices: number;
  readonly graphs: number;
  readonly failures: number;
  /** The first graph of this size on which the rule fails. */
  readonly first?: Failure;
}

export interface Sweep {
  /** The results for each size of graph, smallest first. */
  readonly sizes: readonly SweptSize[];
  readonly graphs: number;
  readonly failures: number;
  readonly smallest?: Failure;
  /** How many graphs were not checked because time ran out. */
  readonly unchecked: number;
}

const GRAPHS_BETWEEN_REPORTS = 25;

/** `graphs` must be cubic. W comes from plain game search, which knows nothing of γ. */
export function sweepRule(
  graphs: readonly PlacedGraph[],
  rule: Rule,
  { timeLimit, onProgress }: Watch<Sweep> = {},
): Sweep {
  const clock = new Clock(timeLimit);
  const bySize = new Map<number, SweptSize>();
  let [checked, failures] = [0, 0];
  const soFar = (): Sweep => {
    const sizes = [...bySize.values()];
    const smallest = sizes.find(({ first }) => first)?.first;
    return { sizes, graphs: checked, failures, smallest, unchecked: graphs.length - checked };
  };

  for (const { graph, positions } of graphs.toSorted(
    (a, b) => a.graph.labels.length - b.graph.labels.length,
  )) {
    if (clock.secondsLeft === 0) break;
    const words = wordsByRule(graph, rule, positions);
    const gamma = dominate(graph, { timeLimit: clock.secondsLeft });
    const value = solve(withoutRepeats(words), { plain: true, timeLimit: clock.secondsLeft });
    if (!gamma.exact || !value.exact) break;

    const fails = value.lower !== gamma.lower - 1;
    const vertices = graph.labels.length;
    const size = bySize.get(vertices) ?? { vertices, graphs: 0, failures: 0 };
    bySize.set(vertices, {
      vertices,
      graphs: size.graphs + 1,
      failures: size.failures + Number(fails),
      first:
        size.first ??
        (fails ? { graph, positions, words, gamma: gamma.lower, misses: value.lower } : undefined),
    });
    failures += Number(fails);
    if (++checked % GRAPHS_BETWEEN_REPORTS === 0) onProgress?.(soFar());
  }
  return soFar();
}

export const formatSweepCsv = ({ sizes }: Sweep): string =>
  `${csvFormat(sizes, ['vertices', 'graphs', 'failures'])}\n`;
