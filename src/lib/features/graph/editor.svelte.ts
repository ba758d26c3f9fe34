import { completeToRegular } from '$lib/core/graph/completion';
import type { Point } from '$lib/core/figure/geometry';
import { layOut, type Drawing } from '$lib/core/graph/drawing';
import * as edits from '$lib/core/graph/edits';
import { areAdjacent, defaultLabels, edgesOf, type Edge } from '$lib/core/graph/graph';
import { isRegular, regularityProblems } from '$lib/core/graph/regularity';
import { InputError } from '$lib/core/input-error';
import { counted, listed } from '$lib/core/prose';
import { SavedDrawing, saveDrawing } from '$lib/core/graph/saved-drawing';
import { Piece } from '$lib/kit/saving/piece.svelte';
import { holding } from '$lib/kit/saving/saved';
import { WorkHistory } from '$lib/kit/timeline/work-history';
import { GRAPH } from './graph-work';

interface Selection {
  readonly vertices: readonly number[];
  readonly edges: readonly Edge[];
}

const NOTHING: Selection = { vertices: [], edges: [] };

/** How many neighbours each vertex must have: the editor's `degree`, no more than that, or any number. */
type DegreeRule = 'exactly' | 'at most' | 'any';

/** A drawing with a selection and undo. By default the user is working towards a `degree`-regular graph. */
export class Editor {
  readonly history: WorkHistory<Drawing>;
  selection = $state.raw(NOTHING);
  /** What the last action did, or why it was refused. */
  news = $state.raw<{ text: string; refused?: boolean }>();
  /** Changes when the whole drawing is replaced, so that views fit it to the screen again. */
  edition = $state(0);

  readonly drawing = $derived.by(() => this.history.present);
  readonly graph = $derived(this.drawing.graph);
  readonly isRegular = $derived.by(() => isRegular(this.graph, this.degree));
  readonly problems = $derived.by(() => regularityProblems(this.graph, this.degree));

  readonly #form = {
    schema: SavedDrawing,
    save: () => saveDrawing(this.drawing),
    restore: (drawing: Drawing) => this.load(drawing, ''),
  };
  readonly work = new Piece(GRAPH, this.#form);
  readonly saved = holding(this.#form, { graph: this.work });

  /** `onRewired` is called when vertices or edges change, but not for a move or a new name. */
  constructor(
    drawing: Drawing,
    readonly degree: number,
    onRewired: () => void,
    readonly rule: DegreeRule = 'exactly',
  ) {
    this.history = new WorkHistory(drawing, this.work, (before, after) => {
      if (before.graph.neighbours === after.graph.neighbours) return;
      this.selection = NOTHING;
      onRewired();
    });
  }

  /** The edges that a vertex with these neighbours still needs. Negative if it has too many. */
  lackOf({ length }: readonly number[]): number {
    const lack = this.degree - length;
    return { exactly: lack, 'at most': Math.min(0, lack), any: 0 }[this.rule];
  }

  undo(): void {
    if (this.history.undo()) this.news = { text: 'Undone.' };
  }
  redo(): void {
    if (this.history.redo()) this.news = { text: 'Redone.' };
  }

  load(drawing: Drawing, text: string): void {
    this.history.replace(drawing);
    this.news = { text };
    this.edition++;
  }

  layOutAgain(): void {
    this.#apply(() => [layOut(this.graph), 'Rearranged the vertices.']);
    this.edition++;
  }

  /** A second vertex is joined to the first or, if they are joined already, their edge is selected. */
  tapVertex(v: number, extend = false): void {
    const { vertices, edges } = this.selection;
    if (vertices.includes(v)) this.selection = { vertices: vertices.filter((u) => u !== v), edges };
    else if (extend) this.selection = { vertices: [...vertices, v], edges };
    else if (vertices.length !== 1) this.selection = { vertices: [v], edges };
    else if (areAdjacent(this.graph, vertices[0], v)) this.tapEdge([vertices[0], v]);
    else this.#join([vertices[0], v]);
  }

  tapEdge(edge: Edge, extend = false): void {
    const { vertices, edges } = this.selection;
    const others = edges.filter((other) => !edits.sameEdge(edge, other));
    this.selection = {
      vertices: extend ? vertices : [],
      edges: others.length < edges.length ? others : [...edges, edge],
    };
  }

  get hasSelection(): boolean {
    return this.selection.vertices.length + this.selection.edges.length > 0;
  }

  deselect(): void {
    this.selection = NOTHING;
  }

  addVertex(at?: Point): void {
    this.#apply(() => {
      const drawing = edits.addVertex(this.drawing, at);
      return [drawing, `Added ${drawing.graph.labels.at(-1)}.`];
    });
  }

  move(v: number, to: Point): void {
    this.history.push(edits.moveVertex(this.drawing, v, to));
  }

  /** Returns whether the name was accepted. */
  rename(v: number, name: string): boolean {
    return this.#apply(() => [edits.renameVertex(this.drawing, v, name), `Renamed ${this.graph.labels[v]}.`]);
  }

  relabel(): void {
    const labels = defaultLabels(this.graph.labels.length);
    this.#apply(() => [edits.relabel(this.drawing, labels), `Relabelled ${listed(labels, 4)}.`]);
  }

  deleteSelection(): void {
    if (!this.hasSelection) return;
    const { vertices, edges } = this.selection;
    const names = [...vertices.map((v) => this.graph.labels[v]), ...edges.map((edge) => this.nameOf(edge))];
    this.#apply(() => [edits.remove(this.drawing, vertices, edges), `Deleted ${listed(names)}.`]);
  }

  swapEnds(): void {
    const [first, second] = this.selection.edges;
    this.#apply(() => {
      const swapped = edits.swappedEnds(this.drawing, first, second);
      const text = `${this.#namesOf([first, second])} became ${this.#namesOf(swapped)}. Every vertex has as many neighbours as before.`;
      return [edits.replaceEdges(this.drawing, [first, second], swapped), text];
    });
  }

  subdivide(): void {
    const [first, second] = this.selection.edges;
    this.#apply(() => {
      const drawing = edits.subdivideAndJoin(this.drawing, first, second);
      const added = listed(drawing.graph.labels.slice(-2));
      return [drawing, `Put ${added} on ${this.#namesOf([first, second])}, and joined them.`];
    });
  }

  complete(): void {
    this.#apply(() => {
      const drawing = completeToRegular(this.drawing, this.degree);
      const before = edgesOf(this.graph);
      const lost = before.filter(([u, v]) => !areAdjacent(drawing.graph, u, v));
      const newLabels = drawing.graph.labels.slice(this.graph.labels.length);
      const newEdges = counted(edgesOf(drawing.graph).length - before.length + lost.length, 'edge');
      const removed = lost.length > 0 ? ` ${this.#namesOf(lost)} had to go.` : '';
      return [drawing, `Added ${listed([...newLabels, newEdges])}.${removed}`];
    });
  }

  nameOf(edge: Edge): string {
    return edge.map((v) => this.graph.labels[v]).join('–');
  }

  #namesOf(edges: readonly Edge[]): string {
    return listed(edges.map((edge) => this.nameOf(edge)));
  }

  #join(edge: Edge): void {
    this.#apply(() => [edits.replaceEdges(this.drawing, [], [edge]), `Joined ${this.nameOf(edge)}.`]);
  }

  #apply(edit: () => [Drawing, news: string]): boolean {
    try {
      const [drawing, text] = edit();
      this.history.push(drawing);
      this.news = { text };
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.news = { text: error.message, refused: true };
      return false;
    }
  }
}
