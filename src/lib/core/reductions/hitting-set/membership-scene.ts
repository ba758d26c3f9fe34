/** The graph that joins each set to its elements: the sets above, and the elements below. */
import { max } from 'd3-array';
import { FRAME, type Point } from '../../figure/geometry.ts';
import {
  COLOUR_NAMES,
  vertexId,
  type Ends,
  type Scene,
  type SceneLink,
  type SceneVertex,
} from '../../figure/scene.ts';
import { vertexMeasures } from '../../figure/vertex-text.ts';
import { layOut } from '../../graph/drawing.ts';
import { graphFromEdges } from '../../graph/graph.ts';
import type { DraftWords, MembershipEdge } from './colouring.ts';
import type { SetFamily } from './set-family.ts';
import type { ColouringStep } from './trace.ts';

/** Two rows are the textbook picture, but longer ones get too small to read. */
const MOST_IN_A_ROW = 16;
/** A little more than the diameter of a vertex. */
const ROOM = 60;

/** The two vertices of an edge in the picture, where the sets are numbered after the elements. */
export const membershipEnds = ({ elements }: SetFamily, { set, element }: MembershipEdge): Ends => [
  elements.length + set,
  element,
];

const membershipsOf = ({ sets }: SetFamily): MembershipEdge[] =>
  sets.flatMap((members, set) => members.map((element) => ({ set, element })));

function row(labels: readonly string[], y: number): Point[] {
  const widest = max(labels, (label) => vertexMeasures(Math.min(10, [...label].length)).width) ?? 1;
  const gap = Math.max(ROOM * widest, Math.min(150, (2 * FRAME.x) / (labels.length - 1)));
  return labels.map((_, i) => ({ x: (i - (labels.length - 1) / 2) * gap, y }));
}

// Layouts are cached because they are slow to make, and every step draws the same one.
const layouts = new WeakMap<SetFamily['sets'], readonly Point[]>();

function placesFor(family: SetFamily, setLabels: readonly string[]): readonly Point[] {
  const { elements, sets } = family;
  if (Math.max(elements.length, sets.length) <= MOST_IN_A_ROW)
    return [...row(elements, FRAME.y * 0.8), ...row(setLabels, -FRAME.y * 0.8)];
  const edges = membershipsOf(family).map((edge) => membershipEnds(family, edge));
  const places = layouts.get(sets) ?? layOut(graphFromEdges([...elements, ...setLabels], edges)).positions;
  layouts.set(sets, places);
  return places;
}

interface Marking {
  element?(element: number): Partial<SceneVertex>;
  set?(set: number): Partial<SceneVertex>;
  edge?(edge: MembershipEdge): Partial<SceneLink>;
}

export function membershipScene(family: SetFamily, setLabels: readonly string[], mark: Marking = {}): Scene {
  const places = placesFor(family, setLabels);
  const vertexAt = (vertex: number, label: string) => ({
    ...places[vertex],
    id: vertexId(vertex),
    vertex,
    label,
  });
  return {
    vertices: [
      ...family.elements.map((label, e) => ({ ...vertexAt(e, label), symbol: e, ...mark.element?.(e) })),
      ...setLabels.map((label, j) => ({
        ...vertexAt(family.elements.length + j, label),
        word: j,
        ...mark.set?.(j),
      })),
    ],
    links: membershipsOf(family).map((edge) => {
      const ends = membershipEnds(family, edge);
      const [source, target] = ends.map(vertexId);
      return { id: `m${ends.join('-')}`, source, target, ends, ...mark.edge?.(edge) };
    }),
  };
}

/** Positions 2 to 5 have Lemma 9's colours. The first, and any later ones, are plain. */
export const colourOf = (position: number): number | undefined =>
  position >= 1 && position <= COLOUR_NAMES.length ? position - 1 : undefined;

/** Each edge in the colour of its position. Those that have none yet fade, as do those that are not `shown`. */
export const coloured =
  (draft: DraftWords, shown: (edge: MembershipEdge) => boolean = () => true) =>
  (edge: MembershipEdge): Partial<SceneLink> => {
    const position = draft[edge.set].indexOf(edge.element);
    return { colour: colourOf(position), role: position >= 0 && shown(edge) ? undefined : 'faded' };
  };

export const selecting = (chosen?: number) => (item: number) =>
  item === chosen ? ({ role: 'selected', description: 'in hand' } as const) : {};

export function colouringScene(family: SetFamily, setLabels: readonly string[], step: ColouringStep): Scene {
  if (step.kind === 'instance' || step.kind === 'memberships') return membershipScene(family, setLabels);
  const plain = coloured(step.draft);
  if (!('path' in step)) {
    const set = selecting('set' in step ? step.set : undefined);
    return membershipScene(family, setLabels, { set, edge: plain });
  }
  return membershipScene(family, setLabels, {
    set: selecting(step.set),
    element: selecting(step.element),
    edge(edge) {
      const isSame = ({ set, element }: MembershipEdge) => set === edge.set && element === edge.element;
      if (step.path.some(isSame)) return { ...plain(edge), role: 'path' };
      return step.kind === 'blocked' && isSame(step) ? { role: 'faulty' } : plain(edge);
    },
  });
}
