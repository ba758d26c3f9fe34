/** How large a scene's vertices and lines are drawn, on the canvas and in figures alike. */
import { max } from 'd3-array';
import { vertexDiameter } from './geometry.ts';
import type { SceneVertex } from './scene.ts';
import { measuresOf } from './vertex-text.ts';

/** The share of the room between two boxes that they may fill. */
const FILL = 0.92;

/**
 * The diameter of a plain vertex. It shrinks to keep long labels from overlapping, but no further than makes them as
 * narrow as a plain vertex was.
 */
export function sceneDiameter(vertices: readonly SceneVertex[]): number {
  const plain = vertexDiameter(vertices);
  const boxes = vertices.map((vertex) => ({ x: vertex.x, y: vertex.y, ...measuresOf(vertex) }));
  let fitting = plain;
  for (const a of boxes.filter(({ isLong }) => isLong)) {
    for (const b of boxes) {
      const across = Math.abs(a.x - b.x) / (a.width + b.width);
      const down = Math.abs(a.y - b.y) / (a.height + b.height);
      if (a !== b) fitting = Math.min(fitting, 2 * FILL * Math.max(across, down));
    }
  }
  return Math.max(fitting, plain / (max(boxes, ({ width }) => width) ?? 1));
}

export const lineWidth = (diameter: number): number => Math.max(Math.min(1.6, diameter / 12), diameter / 17);
