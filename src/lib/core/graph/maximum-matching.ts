/** Edmonds' blossom algorithm, for graphs that need not be bipartite. */
import type { Clock } from '../clock.ts';
import type { Graph } from './graph.ts';
import { FREE } from './matching.ts';

/** Each vertex's partner in a largest matching, or `FREE`. */
export function maximumMatching(graph: Graph, clock: Clock): number[] {
  const mate = graph.labels.map(() => FREE);
  graph.neighbours.forEach((list, u) => {
    const v = mate[u] === FREE ? list.find((each) => mate[each] === FREE) : undefined;
    if (v !== undefined) [mate[u], mate[v]] = [v, u];
  });
  for (const root of mate.keys()) if (mate[root] === FREE) augmentFrom(root, graph, mate, clock);
  return mate;
}

/** Grows a tree of alternating paths from `root`, and flips the first one that ends at a free vertex. */
function augmentFrom(root: number, { neighbours }: Graph, mate: number[], clock: Clock): void {
  /** The vertices at an even distance from the root. A blossom's vertices all count as its base. */
  const bases = new Map([[root, root]]);
  const parent = new Map<number, number>();
  const baseOf = (v: number) => bases.get(v) ?? v;
  const parentOf = (v: number) => parent.get(v) ?? root;

  function commonBase(u: number, v: number): number {
    const above = new Set([root]);
    for (let a = baseOf(u); a !== root; a = baseOf(parentOf(mate[a]))) above.add(a);
    let b = baseOf(v);
    while (!above.has(b)) b = baseOf(parentOf(mate[b]));
    return b;
  }

  function shrinkBlossom(u: number, v: number): void {
    clock.spend(bases.size);
    const base = commonBase(u, v);
    const inside = new Set<number>();
    for (const [start, across] of [
      [u, v],
      [v, u],
    ]) {
      for (let at = start, from = across; baseOf(at) !== base; at = parentOf(from)) {
        inside.add(baseOf(at)).add(baseOf(mate[at]));
        parent.set(at, from);
        from = mate[at];
      }
    }
    for (const w of [...bases.keys(), ...inside]) if (inside.has(baseOf(w))) bases.set(w, base);
  }

  for (const u of bases.keys()) {
    clock.spend(neighbours[u].length);
    for (const v of neighbours[u]) {
      if (baseOf(u) === baseOf(v) || mate[u] === v) continue;
      if (bases.has(v)) shrinkBlossom(u, v);
      else if (!parent.has(v)) {
        parent.set(v, u);
        if (mate[v] === FREE) return flip(v);
        bases.set(mate[v], mate[v]);
      }
    }
  }

  function flip(end: number): void {
    for (let v = end; v !== FREE;) {
      const u = parentOf(v);
      const next = mate[u];
      [mate[u], mate[v]] = [v, u];
      v = next;
    }
  }
}
