/** Draws a scene as a figure, in the same style as the canvas. */
import { range } from 'd3-array';
import { between, distance, type Point } from './geometry.ts';
import { textWidth, type Colour, type Figure, type Outline, type Paint, type Shape } from './figure.ts';
import { COLOUR_DASHES, type Scene, type SceneLink, type SceneVertex, type VertexRole } from './scene.ts';
import { lineWidth, sceneDiameter } from './vertex-size.ts';
import { measuresOf, vertexText } from './vertex-text.ts';

/** The style of each role. `strokeWidth` is a multiple of a plain line's width. */
const LOOKS: Partial<Record<VertexRole, Paint & { ink?: Colour }>> = {
  chosen: { fill: 'miss', stroke: 'miss', ink: 'card' },
  dominated: { fill: 'miss-soft', stroke: 'miss', ink: 'miss', dashes: [2.5, 1.5], strokeWidth: 0.7 },
  hit: { fill: 'hit-soft' },
  survivor: { fill: 'hit', strokeWidth: 2.4 },
  faulty: { fill: 'fault-soft', stroke: 'fault' },
  reached: { strokeWidth: 2.4 },
  selected: { fill: 'ink', ink: 'card' },
};

/** A vertex with its text and measures. `size` is always the diameter of a plain vertex. */
function measured(vertex: SceneVertex, size: number) {
  const text = vertexText(vertex);
  const { isLong, font, width, height } = measuresOf(vertex);
  const isBox = isLong || vertex.role === 'chosen';
  return { ...vertex, text, isBox, font: font * size, width: width * size, height: height * size };
}
type Measured = ReturnType<typeof measured>;

function outlineOf({ x, y, role, isBox, width, height }: Measured): Outline {
  if (role === 'hit') {
    const corner = (i: number) => ({
      x: x + [-1, -1, 0, 1, 1, 0][i] * width * 0.5,
      y: y + [0.5, -0.5, -1, -0.5, 0.5, 1][i] * height * 0.56,
    });
    return { kind: 'line', points: range(6).map(corner), closed: true };
  }
  if (isBox) return { kind: 'box', x, y, width, height, radius: height / 6 };
  return { kind: 'circle', x, y, radius: width / 2 };
}

function vertexShapes(vertex: Measured, size: number): Shape[] {
  const { x, y, text, font, role, sign } = vertex;
  const line = lineWidth(size);
  const { ink = 'ink', strokeWidth = 1, ...look } = (role && LOOKS[role]) ?? {};
  const outline = outlineOf(vertex);
  const fill = sign === '−' ? 'shade' : 'card';
  // A light line along a thick border makes it a double one.
  const gap: Shape[] = role === 'survivor' ? [{ ...outline, stroke: 'card', strokeWidth: line * 0.8 }] : [];
  return [
    { ...outline, fill, stroke: 'ink', strokeWidth: strokeWidth * line, ...look },
    ...gap,
    { kind: 'text', x, y, text, size: font, fill: ink, bold: true },
  ];
}

function badgeShapes(vertex: Measured, size: number): Shape[] {
  if (!vertex.badge) return [];
  const font = Math.max(9, size * 0.29);
  const [width, height] = [Math.max(font * 1.5, textWidth(vertex.badge, font) + font * 0.4), font * 1.5];
  const x = vertex.x + vertex.width / 2 - size * 0.24 + width / 2;
  const y = vertex.y - vertex.height / 2 + size * 0.22 - height / 2;
  const ink = vertex.role === 'chosen' ? 'miss' : vertex.role === 'faulty' ? 'fault' : 'ink';
  return [
    { kind: 'box', x, y, width, height, radius: height / 2, fill: 'card', stroke: ink, strokeWidth: 1.5 },
    { kind: 'text', x, y, text: vertex.badge, size: font, fill: ink, prose: true, bold: true },
  ];
}

/** The point `by` away from `from` on the way to `to`. */
const towards = (from: Point, to: Point, by: number) => between(from, to, by / (distance(from, to) || 1));

/** The point at distance `by` to one side of `at`, when facing `to`. */
function beside(at: Point, to: Point, by: number): Point {
  const ahead = towards(at, to, by);
  return { x: at.x - (ahead.y - at.y), y: at.y + (ahead.x - at.x) };
}

/** Where a line from `from` meets the border of a vertex. */
function borderOf(vertex: Measured, from: Point, gap: number): Point {
  const { x, y, width, height, isBox } = vertex;
  const share = Math.min(width / Math.abs(from.x - x), height / Math.abs(from.y - y), 2) / 2;
  return towards(vertex, from, gap + (isBox ? share * distance(vertex, from) : width / 2));
}

function linkShapes({ arc, colour, role }: SceneLink, from: Measured, to: Measured, size: number): Shape[] {
  const line = lineWidth(size);
  const plain = colour === undefined ? 'stroke' : (`colour-${colour}` as Colour);
  const stroke = role === 'dominating' ? 'miss' : role === 'selected' ? 'ink' : plain;
  const weights: Record<string, number | undefined> = { dominating: 1.7, selected: 2.6, path: 1.9 };
  const strokeWidth = line * (weights[role ?? ''] ?? (colour === undefined ? 1 : 1.3));
  const opacity = role === 'faded' ? 0.25 : undefined;

  let outline: Outline = { kind: 'line', points: [from, to].map(({ x, y }) => ({ x, y })) };
  const head: Shape[] = [];
  if (arc) {
    const control = beside(between(from, to), to, size * 0.38);
    const tip = borderOf(to, control, line / 2);
    const base = towards(tip, control, size * 0.28);
    const barbs = [-1, 1].map((side) => beside(base, tip, side * size * 0.13));
    outline = { kind: 'curve', points: [borderOf(from, control, 0), control, base] };
    head.push({ kind: 'line', points: [tip, ...barbs], closed: true, fill: stroke, opacity });
  }
  const halo: Shape[] =
    role === 'path' || role === 'faulty'
      ? [{ ...outline, stroke: role === 'path' ? 'rule' : 'fault-soft', strokeWidth: line * 5.6 }]
      : [];
  const dashes = colour === undefined ? undefined : COLOUR_DASHES[colour];
  return [...halo, { ...outline, stroke, strokeWidth, dashes, opacity }, ...head];
}

const layerOf = ({ role, colour }: SceneLink) => (role === 'path' ? 2 : colour === undefined ? 0 : 1);

/** The shapes of each link and vertex, from back to front. `size` is the diameter of a plain vertex. */
export function drawnScene({ vertices, links }: Scene) {
  const isShown = ({ role }: SceneVertex) => role !== 'twin';
  const size = sceneDiameter(vertices.filter(isShown));
  const byId = Object.fromEntries(vertices.map((vertex) => [vertex.id, measured(vertex, size)]));
  const shown = Object.values(byId).filter(isShown);
  return {
    size,
    links: links
      .toSorted((a, b) => layerOf(a) - layerOf(b))
      .map((part) => ({ part, shapes: linkShapes(part, byId[part.source], byId[part.target], size) })),
    vertices: shown.map((part) => ({ part, shapes: vertexShapes(part, size) })),
  };
}

export function sceneFigure(scene: Scene): Figure {
  const { size, links, vertices } = drawnScene(scene);
  return [
    ...[...links, ...vertices].flatMap(({ shapes }) => shapes),
    ...vertices.flatMap(({ part }) => badgeShapes(part, size)),
  ];
}
