import { least } from 'd3-array';
import { distance } from '../figure/geometry.ts';
import type { Drawing } from './drawing.ts';
import { addVertex, replaceEdges } from './edits.ts';
import { areAdjacent, edgesOf, type Edge } from './graph.ts';
import { orderProblem } from './regularity.ts';

/**
 * Edits a drawing until it is regular. It keeps every vertex, prefers short edges, and avoids removing the user's
 * edges.
 */
export function completeToRegular(original: Drawing, degree: number): Drawing {
  let drawing = original;
  const lack = (v: number) => degree - drawing.graph.neighbours[v].length;
  const length = ([u, v]: Edge) => distance(drawing.positions[u], drawing.positions[v]);
  const canJoin = ([u, v]: Edge) => u !== v && !areAdjacent(drawing.graph, u, v);
  const isUsers = ([u, v]: Edge) => original.graph.neighbours[u]?.includes(v);

  while (orderProblem(drawing.positions.length, degree)) drawing = addVertex(drawing);

  for (;;) {
    const excess = edgesOf(drawing.graph).filter((edge) => edge.some((v) => lack(v) < 0));
    const worst = least(excess, (edge) => -edge.filter((v) => lack(v) < 0).length);
    if (!worst) break;
    drawing = replaceEdges(drawing, [worst], []);
  }

  for (;;) {
    const short = [...drawing.positions.keys()].filter((v) => lack(v) > 0);
    if (short.length === 0) return drawing;
    // Start with the vertex that has the fewest possible partners, before others take them.
    const options = short.map((u) => short.map((v): Edge => [u, v]).filter(canJoin));
    const join = least(least(options, (edges) => edges.length || Infinity) ?? [], length);
    if (join) {
      drawing = replaceEdges(drawing, [], [join]);
      continue;
    }
    // The vertices that still lack an edge are all adjacent already. Some edge xy can always be replaced by ux and
    // vy: any x outside N[u] has `degree` neighbours, and N[v] holds at most `degree` − 1 of them.
    const [u, v = u] = short;
    const arcs = drawing.graph.neighbours.flatMap((list, x) => list.map((y): Edge => [x, y]));
    const [x, y] = least(
      arcs.filter(([x, y]) => canJoin([u, x]) && canJoin([v, y])),
      ([x, y]) => (isUsers([x, y]) ? 1e6 : 0) + length([u, x]) + length([v, y]),
    ) as Edge;
    drawing = replaceEdges(
      drawing,
      [[x, y]],
      [
        [u, x],
        [v, y],
      ],
    );
  }
}
