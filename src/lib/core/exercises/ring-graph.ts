import { range } from 'd3-array';
import { fitToFrame, type Drawing } from '../graph/drawing.ts';
import { defaultLabels, graphFromEdges, type Edge } from '../graph/graph.ts';
import { shuffled, type Random } from '../random.ts';

/** On a longer ring, a chord that skips only one vertex would be drawn through that vertex. */
const MOST_WITH_TRIANGLES = 10;

/** A ring with a random chord at each vertex: 3-regular, and drawn so that no edge passes under a vertex. */
export function ringGraph(order: number, random: Random): Drawing {
  const vertices = range(order);
  const shortest = order > MOST_WITH_TRIANGLES ? 3 : 2;
  const span = ([u, v]: Edge) => Math.min(Math.abs(u - v), order - Math.abs(u - v));
  for (;;) {
    const ends = shuffled(vertices, random);
    const chords = range(order / 2).map((i): Edge => [ends[2 * i], ends[2 * i + 1]]);
    if (chords.some((chord) => span(chord) < shortest)) continue;
    const ring = vertices.map((place): Edge => [place, (place + 1) % order]);
    // There are few small graphs, so the labels are shuffled too for variety.
    const vertexAt = shuffled(vertices, random);
    const edges = [...ring, ...chords].map(([p, q]): Edge => [vertexAt[p], vertexAt[q]]);
    const angles = vertices.map((v) => (2 * Math.PI * vertexAt.indexOf(v)) / order);
    return {
      graph: graphFromEdges(defaultLabels(order), edges),
      positions: fitToFrame(angles.map((angle) => ({ x: Math.sin(angle), y: -Math.cos(angle) }))),
    };
  }
}
