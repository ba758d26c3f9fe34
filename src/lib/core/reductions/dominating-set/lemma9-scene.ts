import { max } from 'd3-array';
import { measuresOf } from '../../figure/vertex-text.ts';
import { FRAME, vertexDiameter, type Point } from '../../figure/geometry.ts';
import type { Drawing } from '../../graph/drawing.ts';
import { clashesOf, type Encoding } from './encoding.ts';
import { isSplit, type Lemma9Step } from './lemma9.ts';
import { sceneOf } from '../../graph/scene.ts';
import { vertexId, type Scene, type SceneLink, type SceneVertex } from '../../figure/scene.ts';

/** Two rows are the textbook picture, but past this order their vertices get too small to read. */
export const MOST_IN_A_ROW = 20;

/** The width that a label needs in a row, per vertex diameter. With less room, the row is staggered in tiers. */
const LABEL_ROOM = 46;
const MOST_TIERS = 3;
const TIER_HEIGHT = 54;

const twinId = (v: number) => `t${v}`;

/** Where v⁺ (side −1) and v⁻ (side 1) go when the vertices split. */
function splitPlace(vertices: Scene['vertices']): (v: number, side: number) => Point {
  const order = vertices.length;
  if (order > MOST_IN_A_ROW) {
    // With more, a copy would be nearer to that of the vertex above than to its own twin.
    const offset = vertexDiameter(vertices) * 0.31;
    return (v, side) => ({ x: vertices[v].x, y: vertices[v].y + side * offset });
  }
  const gap = Math.min(150, (2 * FRAME.x) / (order - 1));
  const widest = max(vertices, (vertex) => measuresOf({ ...vertex, sign: '+' }).width) ?? 1;
  const tiers = widest > 1 ? Math.min(MOST_TIERS, Math.ceil((widest * LABEL_ROOM) / gap)) : 1;
  const height = (v: number) => FRAME.y * 0.8 + ((tiers - 1) / 2 - (v % tiers)) * TIER_HEIGHT;
  return (v, side) => ({ x: (v - (order - 1) / 2) * gap, y: side * height(v) });
}

type Mark = Pick<SceneLink, 'colour' | 'role'> | undefined;

/**
 * Returns how the arc u → v, whose final colour is `colour`, looks at a step. The look is undefined once its matching
 * is removed.
 */
function arcMarker(step: Lemma9Step, encoding: Encoding): (u: number, v: number, colour: number) => Mark {
  switch (step.kind) {
    case 'matching':
      return (_u, _v, colour) =>
        colour < step.colour ? undefined : colour === step.colour ? { colour } : {};
    case 'removed':
      return (_u, _v, colour) => (colour <= step.colour ? undefined : {});
    case 'path':
      return (u, v, colour) => {
        if (colour < step.colour) return undefined;
        const { vertices } = step.path;
        const at = vertices.findIndex((vertex, i) => i % 2 === 0 && vertex === u);
        const onPath = at >= 0 && (vertices[at + 1] === v || vertices[at - 1] === v);
        return {
          colour: step.partners[u] === v ? step.colour : undefined,
          role: onPath ? 'path' : undefined,
        };
      };
    case 'coloured':
      return (_u, _v, colour) => ({ colour });
    case 'column':
      return (_u, _v, colour) => (colour + 1 === step.position ? { colour } : { colour, role: 'faded' });
    case 'explore': {
      const clashes = clashesOf(encoding);
      return (_u, v, colour) => {
        const clashing = clashes.some((clash) => clash.symbol === v && clash.position === colour + 1);
        return { colour, role: clashing ? 'faulty' : undefined };
      };
    }
    default:
      return () => ({});
  }
}

/**
 * From the digraph on, the arc u → v always runs from u⁺ to v⁻, and v⁻ lies under v⁺ unless they are split.
 * So the split and the merge are only changes of position, which any view can animate.
 */
export function lemma9Scene(drawing: Drawing, encoding: Encoding, step: Lemma9Step): Scene {
  const plain = sceneOf(drawing);
  if (step.kind === 'graph') return plain;
  const split = isSplit(step);
  const place = splitPlace(plain.vertices);
  const copies = (original: SceneVertex): SceneVertex[] => {
    const twin = { ...original, id: twinId(original.vertex) };
    if (!split) return [{ ...twin, role: 'twin' }, original];
    return [
      { ...original, ...place(original.vertex, -1), sign: '+' },
      { ...twin, ...place(original.vertex, 1), sign: '−' },
    ];
  };
  const mark = arcMarker(step, encoding);
  const links = encoding.flatMap((neighbours, u) =>
    neighbours.flatMap((v, colour): SceneLink[] => {
      const marked = mark(u, v, colour);
      const link = { id: `a${u}-${v}`, source: vertexId(u), target: twinId(v), ends: [u, v] as const };
      return marked ? [{ ...link, arc: !split, ...marked }] : [];
    }),
  );
  return { vertices: plain.vertices.flatMap(copies), links };
}
