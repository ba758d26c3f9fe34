import cytoscape from 'cytoscape';
import type { Scene, SceneLink, SceneVertex } from '$lib/core/figure/scene';
import { measuresOf, vertexText } from '$lib/core/figure/vertex-text';
import { distance, type Point } from '$lib/core/figure/geometry';

/** With more vertices and links than this, a frame takes too long to draw for anything to be animated. */
export const isBig = ({ vertices, links }: Scene): boolean => vertices.length + links.length > 300;

/** A big scene is updated by this many vertices and links in each frame, so that the page stays responsive. */
const PARTS_IN_A_SLICE = 120;

const classesOf = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(' ');

function nodeOf(vertex: SceneVertex) {
  const data = { id: vertex.id, vertex: vertex.vertex, text: vertexText(vertex), ...measuresOf(vertex) };
  const classes = classesOf(vertex.role, vertex.sign === '−' && 'minus', data.isLong && 'long');
  return { data, classes, position: { x: vertex.x, y: vertex.y } };
}

const edgeOf = ({ id, source, target, ends, arc, colour, role }: SceneLink) => ({
  data: { id, source, target, ends },
  classes: classesOf(role, arc && 'arc', colour !== undefined && `colour-${colour}`),
});

type Part = ReturnType<typeof nodeOf | typeof edgeOf>;

/** Keeps a Cytoscape instance showing a scene. It changes only what differs, which is quick and lets the rest animate. */
export class SceneView {
  readonly cy: cytoscape.Core;
  /** The last data that was drawn for each vertex and link, by id. */
  readonly #shown = new Map<string, string>();
  /** The ids of the parts that have each mark. */
  readonly #marked = new Map<string, Set<string>>();
  #scale = 1;
  #nextSlice?: number;
  #style?: cytoscape.StylesheetJson;

  constructor(container: HTMLElement) {
    this.cy = cytoscape({
      container,
      autounselectify: true,
      boxSelectionEnabled: false,
      userPanningEnabled: false,
    });
  }

  /** Sets the style. Call `show` next: a big scene is cleared, since restyling it all at once would freeze the page. */
  dress(style: cytoscape.StylesheetJson, scene: Scene): void {
    if (style === this.#style) return;
    if (isBig(scene)) {
      this.cy.elements().remove();
      this.#shown.clear();
    }
    this.cy.style((this.#style = style));
  }

  /** Vertices glide to their places over `duration` milliseconds. Unless they can be dragged, a drag on one pans. */
  show(scene: Scene, duration: number, areDraggable: boolean): void {
    const { cy } = this;
    const parts = [...scene.vertices.map(nodeOf), ...scene.links.map(edgeOf)];
    const ids = new Set(parts.map(({ data }) => data.id));
    const isStale = (part: Part) =>
      this.#shown.get(part.data.id) !== JSON.stringify(part) ||
      // The user may have dragged a vertex away from the position that the scene gave it.
      (areDraggable && 'position' in part && distance(cy.$id(part.data.id).position(), part.position) > 0);
    const stale = parts.filter(isStale);
    for (const id of this.#shown.keys()) if (!ids.has(id)) this.#shown.delete(id);
    cy.remove(cy.elements().filter((element) => !ids.has(element.id())));

    const showSlice = () => {
      if (cy.destroyed()) return;
      const slice = stale.splice(0, isBig(scene) ? PARTS_IN_A_SLICE : Infinity);
      cy.batch(() => {
        const added = slice.filter(({ data }) => !this.#shown.has(data.id));
        for (const part of slice) if (!added.includes(part)) this.#update(part, duration);
        for (const part of slice) this.#shown.set(part.data.id, JSON.stringify(part));
        const pans = (part: Part) => !areDraggable || !('position' in part);
        cy.add(added.map((part) => ({ ...part, classes: this.#classesOf(part), pannable: pans(part) })));
      });
      if (stale.length > 0) this.#nextSlice = requestAnimationFrame(showSlice);
      else if (this.#scale > 1) this.enlargeNear(this.#scale);
    };
    cancelAnimationFrame(this.#nextSlice ?? 0);
    showSlice();
  }

  #classesOf({ data, classes }: Part): string {
    return classesOf(classes, ...[...this.#marked].map(([mark, ids]) => ids.has(data.id) && mark));
  }

  #update(part: Part, duration: number): void {
    const element = this.cy.$id(part.data.id).classes(this.#classesOf(part));
    if (!('position' in part)) return;
    const { data, position } = part;
    if (element.data('text') !== data.text || element.data('vertex') !== data.vertex) element.data(data);
    // Stopping a node would also freeze its colour transition half way, so only its move is stopped.
    element.scratch('move')?.stop();
    const way = distance(element.position(), position);
    if (way === 0) return;
    if (duration === 0 || way < 2) return void element.position(position);
    const move = element.animation({ position, duration, easing: 'ease-in-out-cubic', style: {} } as never);
    element.scratch('move', move.play());
  }

  /** Gives a class to these parts, and to no others. */
  mark(name: 'lit' | 'near' | 'far', parts: readonly { id: string }[]): void {
    const { cy } = this;
    const [before, now] = [this.#marked.get(name) ?? new Set<string>(), new Set(parts.map(({ id }) => id))];
    this.#marked.set(name, now);
    cy.batch(() => {
      for (const id of before) if (!now.has(id)) cy.$id(id).removeClass(name);
      for (const id of now) if (!before.has(id)) cy.$id(id).addClass(name);
    });
  }

  /** Where a vertex, or the middle of a link, is in the window. */
  locate(id: string): Point | undefined {
    const element = this.cy.$id(id);
    const box = this.cy.container()?.getBoundingClientRect();
    if (element.empty() || !box) return undefined;
    const { x, y } = element.group() === 'nodes' ? element.renderedPosition() : element.renderedMidpoint();
    return { x: box.left + x, y: box.top + y };
  }

  /** Draws the parts that are marked as near `scale` times as large. */
  enlargeNear(scale: number): void {
    const { cy } = this;
    this.#scale = Math.max(1, scale);
    cy.batch(() => {
      cy.elements('[scale]').removeData('scale');
      if (scale > 1) cy.$('.near').data('scale', scale);
    });
  }
}
