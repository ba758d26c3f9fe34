import { extent, quantile } from 'd3-array';

/** In drawing units, y pointing down. A unit is about a pixel on a 1280×720 screen. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Half the width and height of the area that drawings fill. The area is centred on the origin. */
export const FRAME = { x: 360, y: 240 };

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function boxAround(points: readonly Point[]): { centre: Point; width: number; height: number } {
  const [left = 0, right = 0] = extent(points, (p) => p.x);
  const [top = 0, bottom = 0] = extent(points, (p) => p.y);
  const centre = between({ x: left, y: top }, { x: right, y: bottom });
  return { centre, width: right - left, height: bottom - top };
}

export function clearance({ x, y }: Point, others: readonly Point[]): number {
  // Compare squared distances, because Math.hypot is slow and this runs for every pair of vertices.
  let least = Infinity;
  for (const other of others) least = Math.min(least, (other.x - x) ** 2 + (other.y - y) ** 2);
  return Math.sqrt(least);
}

/** The largest diameter at which nearly all of these vertices stay apart. */
export function vertexDiameter(points: readonly Point[]): number {
  const gaps = points.map((point, i) => clearance(point, points.toSpliced(i, 1)));
  const gap = points.length > 1 ? (quantile(gaps, 0.15) ?? Infinity) : Infinity;
  return Math.max(8, Math.min(52, gap * 0.78));
}
