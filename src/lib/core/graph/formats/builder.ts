/** What every graph reader shares: limits, loops, repeated edges, labels and positions. */
import type { Point } from '../../figure/geometry.ts';
import { edgeCount, graphFromEdges, type Edge, type Graph } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { MAX_GRAPH_EDGES, MAX_GRAPH_VERTICES, MAX_READ_EDGES, MAX_READ_VERTICES } from '../../limits.ts';
import { counted, formatNumber, listed } from '../../prose.ts';
import { normalised } from '../../text/letters.ts';
import { excerpt } from '../../text/lines.ts';

export interface PlacedGraph {
  readonly graph: Graph;
  /** Where each vertex is, in any unit, with y pointing down. */
  readonly positions?: readonly Point[];
}

export interface ParsedGraph extends PlacedGraph {
  /** What the reader skipped or assumed, a sentence each. */
  readonly notes: string[];
}

/** The graphs of one file, and the name of its format for people. */
export interface Recognised {
  readonly format: string;
  readonly graphs: readonly ParsedGraph[];
}

export const DIRECTIONS_IGNORED = 'Ignored the directions of the edges.';
export const GROUPS_LEFT_OUT = 'Read the vertices inside groups, and left out the groups.';
export const WEIGHTS_IGNORED = 'Ignored the weights.';

const sizeCheck =
  (holder: string, mostVertices: number, mostEdges: number) =>
  (vertices: number, edges = 0): void => {
    const passed =
      vertices > mostVertices
        ? counted(mostVertices, 'vertex', 'vertices')
        : edges > mostEdges && counted(mostEdges, 'edge');
    if (passed) throw new InputError(`${holder} may hold at most ${passed}.`);
  };

export const requireWithinLimits = sizeCheck('A graph', MAX_GRAPH_VERTICES, MAX_GRAPH_EDGES);
export const requireFileWithinLimits = sizeCheck('A file', MAX_READ_VERTICES, MAX_READ_EDGES);

/** Checks a count that the file gives. It may match any of `found`, since files differ in how they count repeats. */
export function requirePromised(
  line: number,
  noun: 'vertex' | 'edge',
  promised: number,
  ...found: number[]
): void {
  if (found.includes(promised)) return;
  const count = counted(promised, noun, noun === 'vertex' ? 'vertices' : 'edges');
  throw new InputError(`Line ${line} promises ${count}, but the file has ${formatNumber(found[0])}.`);
}

/** Puts a label on one line, in Unicode's composed form. */
export const tidyLabel = (text: string): string => normalised(text.replace(/[\s\p{Cc}]+/gu, ' ').trim());

export class GraphBuilder {
  readonly notes = new Set<string>();
  readonly #vertices = new Map<string, number>();
  readonly #labels: string[] = [];
  readonly #positions = new Map<number, Point>();
  /** The two ends of each edge in one flat array, since millions of pairs would take several times the memory. */
  readonly #ends: number[] = [];

  has(id: string): boolean {
    return this.#vertices.has(id);
  }

  /** Adds the vertex if it is new. It shows its `id` unless it is given a label. */
  vertex(id: string, label?: string, position?: Point): number {
    let v = this.#vertices.get(id);
    if (v === undefined) {
      v = this.#labels.push(tidyLabel(id) || '?') - 1;
      this.#vertices.set(id, v);
      requireWithinLimits(v + 1);
    }
    if (label) this.#labels[v] = tidyLabel(label) || this.#labels[v];
    if (position && Number.isFinite(position.x + position.y)) {
      this.#positions.set(v, { x: position.x + 0, y: position.y + 0 });
    }
    return v;
  }

  /**
   * Adds an edge. `place` is called only for an error message, since finding a line number can take a pass over the
   * file.
   */
  edge(from: string, to: string, place: () => string): void {
    const [u, v] = [this.vertex(from), this.vertex(to)];
    if (u === v) throw new InputError(`${place()} joins ${excerpt(this.#labels[u])} to itself.`);
    requireWithinLimits(0, this.#ends.push(u, v) / 2);
  }

  /** Adds an edge in a format that lists its vertices first, where an unknown end is an error. */
  edgeBetweenListed(from: string, to: string, place: () => string): void {
    const unknown = [from, to].find((id) => !this.has(id));
    if (unknown !== undefined) {
      throw new InputError(`${place()} leads to "${excerpt(unknown)}", which is not among the vertices.`);
    }
    this.edge(from, to, place);
  }

  *#edges(): Generator<Edge> {
    for (let i = 0; i < this.#ends.length; i += 2) yield [this.#ends[i], this.#ends[i + 1]];
  }

  #distinctLabels(): string[] {
    const taken = new Set(this.#labels);
    if (taken.size === this.#labels.length) return this.#labels;
    const copies = new Map<string, number>();
    const labels = this.#labels.map((label) => {
      let copy = (copies.get(label) ?? 0) + 1;
      while (copy > 1 && taken.has(`${label} (${copy})`)) copy++;
      copies.set(label, copy);
      return copy === 1 ? label : `${label} (${copy})`;
    });
    const shared = [...copies].filter(([, copy]) => copy > 1).map(([label]) => excerpt(label));
    this.notes.add(`Numbered the vertices that share a label: ${listed(shared, 4)}.`);
    return labels;
  }

  /** With `bothWays`, the format is expected to give each edge from both of its ends. */
  finish({ bothWays = false } = {}): ParsedGraph {
    const graph = graphFromEdges(this.#distinctLabels(), this.#edges());
    const order = graph.labels.length;
    if (order === 0) throw new InputError('The graph has no vertices.');
    const size = edgeCount(graph);
    const repeats = this.#ends.length / 2 - size;
    if (repeats > 0 && !bothWays) this.notes.add(`Ignored ${counted(repeats, 'repeated edge')}.`);
    if (repeats > 0 && bothWays && repeats !== size) {
      this.notes.add('Some edges are given from both ends and some are not. Each counts once.');
    }
    const positions = graph.labels.flatMap((_, v) => this.#positions.get(v) ?? []);
    if (positions.length > 0 && positions.length < order) {
      this.notes.add('Ignored the positions, as some vertices have none.');
    }
    // A file that was never laid out has every vertex in one place.
    const spread = order === 1 || positions.some(({ x, y }) => x !== positions[0].x || y !== positions[0].y);
    return { graph, ...(positions.length === order && spread && { positions }), notes: [...this.notes] };
  }
}
