/**
 * Hopcroft–Karp maximum bipartite matching, in O(E √V). Each phase layers the graph by breadth-first search
 * and then flips disjoint shortest augmenting paths. The search keeps its own stack, since a path may be as
 * long as the graph.
 */

/** Alternately left and right vertices, from a free left vertex to a free right one. */
export interface AugmentingPath {
  readonly phase: number;
  readonly vertices: readonly number[];
}

export const FREE = -1;

/**
 * `adjacent[u]` lists the right vertices open to left vertex u; both sides have the same size.
 * Returns each left vertex's partner, or FREE.
 */
export function hopcroftKarp(
  adjacent: readonly (readonly number[])[],
  onPath?: (path: AugmentingPath) => void,
): number[] {
  const rightOf = adjacent.map(() => FREE);
  const leftOf = adjacent.map(() => FREE);
  const layer = new Float64Array(adjacent.length);

  /** Returns the layer in which the shortest augmenting paths end. */
  function buildLayers(roots: readonly number[]): number {
    layer.fill(Infinity);
    for (const u of roots) layer[u] = 0;
    const queue = [...roots];
    for (const u of queue) {
      for (const v of adjacent[u]) {
        const next = leftOf[v];
        if (next === FREE) return layer[u];
        if (layer[next] !== Infinity) continue;
        layer[next] = layer[u] + 1;
        queue.push(next);
      }
    }
    return Infinity;
  }

  function findPath(root: number, lastLayer: number, tried: Int32Array): number[] | undefined {
    const stack = [root];
    while (stack.length > 0) {
      const u = stack[stack.length - 1];
      const v = adjacent[u][tried[u]++];
      if (v === undefined) stack.pop();
      else if (leftOf[v] === FREE) return stack.flatMap((left) => [left, adjacent[left][tried[left] - 1]]);
      else if (layer[u] < lastLayer && layer[leftOf[v]] === layer[u] + 1) stack.push(leftOf[v]);
    }
    return undefined;
  }

  for (let phase = 1; ; phase++) {
    const roots = [...adjacent.keys()].filter((u) => rightOf[u] === FREE);
    const lastLayer = buildLayers(roots);
    if (lastLayer === Infinity) return rightOf;
    const tried = new Int32Array(adjacent.length);
    for (const root of roots) {
      const vertices = findPath(root, lastLayer, tried);
      if (!vertices) continue;
      for (let i = 0; i < vertices.length; i += 2) {
        const [u, v] = [vertices[i], vertices[i + 1]];
        rightOf[u] = v;
        leftOf[v] = u;
        // The paths of one phase share no vertex.
        layer[u] = Infinity;
      }
      onPath?.({ phase, vertices });
    }
  }
}

/** A 2-regular bipartite graph is a union of even cycles, so every other edge of each is a perfect matching. */
function alternateEdges(adjacent: readonly (readonly number[])[]): number[] {
  // Subtracting one of a vertex's two neighbours from their sum gives the other.
  const neighbourSum = adjacent.map(() => 0);
  adjacent.forEach((list, u) => list.forEach((v) => (neighbourSum[v] += u)));
  const rightOf = adjacent.map(() => FREE);
  for (const start of adjacent.keys()) {
    for (let u = start, v = adjacent[u][0]; rightOf[u] === FREE; v = adjacent[u][0] + adjacent[u][1] - v) {
      rightOf[u] = v;
      u = neighbourSum[v] - u;
    }
  }
  return rightOf;
}

/**
 * Hopcroft–Karp needs hundreds of phases on long cycles. Up to this many vertices, more than any drawing has, it is
 * still quick.
 */
const MOST_AUGMENTED_ON_CYCLES = 1000;

/** Splits a regular bipartite graph into perfect matchings. Hall's theorem says each one exists. */
export function perfectMatchings(
  adjacent: readonly (readonly number[])[],
  onPath?: (path: AugmentingPath, matching: number) => void,
): number[][] {
  const matchings: number[][] = [];
  let rest = adjacent;
  while (rest[0].length > 0) {
    const walksCycles = !onPath && rest[0].length === 2 && rest.length > MOST_AUGMENTED_ON_CYCLES;
    const matching = walksCycles
      ? alternateEdges(rest)
      : hopcroftKarp(rest, onPath && ((path) => onPath(path, matchings.length)));
    if (matching.includes(FREE)) throw new RangeError('The bipartite graph is not regular.');
    matchings.push(matching);
    rest = rest.map((list, u) => list.filter((v) => v !== matching[u]));
  }
  return matchings;
}
