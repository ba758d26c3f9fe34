/**
 * Orders in which to eliminate the nodes of a connected incidence graph. Each function returns undefined if a bag
 * would exceed the given width.
 */
import type { Clock } from '../../clock.ts';
import type { Random } from '../../random.ts';
import type { Incidence } from '../incidence.ts';

/**
 * A sweep gives up with more candidate sets than this. Each step looks at all of them, so a very common element would
 * stall it.
 */
const MAX_CANDIDATES = 2000;

/** Repeatedly removes a node of least degree and joins its neighbours to each other. It suits tree-like graphs. */
export function leastDegreeOrder(
  { neighbours }: Incidence,
  width: number,
  clock: Clock,
): number[] | undefined {
  const adjacent: (Set<number> | undefined)[] = neighbours.map((list) => new Set(list));
  // A node is added again whenever its degree changes, and its outdated entries are skipped.
  const byDegree = Array.from({ length: width + 1 }, (): number[] => []);
  for (const [node, list] of neighbours.entries()) byDegree[list.length]?.push(node);
  const order = [];
  while (order.length < neighbours.length) {
    const degree = byDegree.findIndex((nodes) => nodes.length > 0);
    if (degree < 0) return undefined;
    const node = byDegree[degree].pop() as number;
    const clique = adjacent[node];
    if (clique?.size !== degree) continue;
    clock.visit(degree * degree);
    order.push(node);
    adjacent[node] = undefined;
    for (const member of clique) {
      const around = adjacent[member] as Set<number>;
      around.delete(node);
      for (const other of clique) if (other !== member) around.add(other);
      byDegree[around.size]?.push(member);
    }
  }
  return order;
}

/**
 * Grows one region from the set `start`, always adding the set that leaves the fewest elements on its border. Each
 * element is eliminated right after its last set. This suits grids and rings, where `leastDegreeOrder` leaves many
 * wide borders.
 */
export function sweepOrder(
  { setCount, neighbours }: Incidence,
  start: number,
  width: number,
  random: Random,
  clock: Clock,
): number[] | undefined {
  const setsLeft = neighbours.map((list) => list.length);
  /** How many elements each set would add to the border, less those that it would take off. */
  const growth = neighbours.slice(0, setCount).map((set) => set.filter((e) => setsLeft[e] > 1).length);
  const isReached = new Uint8Array(setCount);
  const candidates = [start];
  isReached[start] = 1;
  const order = [];
  let border = 0;
  while (candidates.length > 0) {
    clock.visit(candidates.length);
    // A tie goes to the set reached first, which keeps the border straight.
    let place = 0;
    for (let i = 1; i < candidates.length; i++)
      if (growth[candidates[i]] < growth[candidates[place]]) place = i;
    const [set] = candidates.splice(place, 1);
    border += growth[set];
    if (border > width || candidates.length > MAX_CANDIDATES) return undefined;
    order.push(set);
    for (const element of neighbours[set]) {
      const holders = neighbours[element];
      const isNew = setsLeft[element]-- === holders.length;
      if (setsLeft[element] === 0) order.push(element);
      const change = Number(isNew) + Number(setsLeft[element] === 1);
      if (change === 0) continue;
      const offset = Math.floor(random() * holders.length);
      for (let i = 0; i < holders.length; i++) {
        const holder = holders[(offset + i) % holders.length];
        growth[holder] -= change;
        if (!isReached[holder]) candidates.push(holder);
        isReached[holder] = 1;
      }
    }
  }
  return order;
}
