/**
 * Lists every solution on a small graph in a fixed order, so that no exercise depends on which one a solver would
 * pick.
 */
import { range } from 'd3-array';
import { undominated, type Graph } from '../graph/graph.ts';
import { encodingFromMatchings, type Encoding } from '../reductions/dominating-set/encoding.ts';

export function dominatingSets(graph: Graph, size: number, set: readonly number[] = []): number[][] {
  if (set.length === size) return undominated(graph, set).length === 0 ? [[...set]] : [];
  return range((set.at(-1) ?? -1) + 1, graph.labels.length).flatMap((v) =>
    dominatingSets(graph, size, [...set, v]),
  );
}

/** Lists the perfect matchings of the double cover. Entry u of a matching is the partner of u⁺. */
export function allMatchings(adjacent: Graph['neighbours'], partners: readonly number[] = []): number[][] {
  if (partners.length === adjacent.length) return [[...partners]];
  return adjacent[partners.length]
    .filter((v) => !partners.includes(v))
    .flatMap((v) => allMatchings(adjacent, [...partners, v]));
}

/**
 * Lists the proper encodings of a 3-regular graph. Two disjoint perfect matchings are chosen, and the remaining edges
 * form the third.
 */
export function properEncodings({ neighbours }: Graph): Encoding[] {
  const without = (adjacent: Graph['neighbours'], matching: readonly number[]) =>
    adjacent.map((list, u) => list.filter((v) => v !== matching[u]));
  return allMatchings(neighbours).flatMap((red) => {
    const rest = without(neighbours, red);
    return allMatchings(rest).map((green) =>
      encodingFromMatchings([red, green, without(rest, green).flat()]),
    );
  });
}
