/** Rows of lettered tiles: a word table, a mask, a Wordle board, a tape. */
import { max } from 'd3-array';
import type { Point } from './geometry.ts';
import { widestText, type Colour, type Figure, type Paint, type Shape } from './figure.ts';

export interface Tile {
  readonly text: string;
  readonly ink?: Colour;
  readonly fill?: Colour;
  readonly border?: Colour;
  readonly round?: boolean;
  /** A bar along the bottom. Its dashes can convey the tile's colour to a reader who cannot see it. */
  readonly underline?: Pick<Paint, 'stroke' | 'dashes'>;
}

export interface TileRow {
  readonly tiles: readonly Tile[];
  readonly struck?: boolean;
}

export interface TileLayout {
  /** The number of columns. The rows fill one column before the next. */
  readonly columns?: number;
  /** The top left corner. */
  readonly origin?: Point;
}

const SIDE = 36;
const FONT = 21;
const GAP = { tiles: 4, rows: 6, columns: 26 };

function tileShapes(tile: Tile, { x, y }: Point, width: number): Shape[] {
  const { text, ink = 'ink', fill = 'card', border, round, underline } = tile;
  const radius = round ? SIDE / 2 : 3;
  const shapes: Shape[] = [{ kind: 'box', x, y, width, height: SIDE, radius, fill, stroke: border }];
  const points = [-0.5, 0.5].map((side) => ({ x: x + side * width, y: y + SIDE / 2 - 1 }));
  if (underline) shapes.push({ kind: 'line', points, strokeWidth: 3, ...underline });
  if (text) shapes.push({ kind: 'text', x, y: y - 1, text, size: FONT, fill: ink, bold: true });
  return shapes;
}

export function tilesFigure(rows: readonly TileRow[], layout: TileLayout = {}): Figure {
  const { columns = 1, origin = { x: 0, y: 0 } } = layout;
  const texts = rows.flatMap(({ tiles }) => tiles.map(({ text }) => text));
  const width = Math.max(SIDE, widestText(texts, FONT) + 10);
  const span = (count: number) => count * (width + GAP.tiles) - GAP.tiles;
  const pitch = span(max(rows, ({ tiles }) => tiles.length) ?? 0) + GAP.columns;
  const depth = Math.ceil(rows.length / columns);
  return rows.flatMap(({ tiles, struck }, i) => {
    const left = origin.x + Math.floor(i / depth) * pitch;
    const y = origin.y + (i % depth) * (SIDE + GAP.rows) + SIDE / 2;
    const shapes = tiles.flatMap((tile, p) =>
      tileShapes(tile, { x: left + span(p + 1) - width / 2, y }, width),
    );
    const points = [left - 3, left + span(tiles.length) + 3].map((x) => ({ x, y }));
    // The line is faint, because otherwise a struck-out c would look like an e.
    const strike: Shape = { kind: 'line', points, stroke: 'miss', strokeWidth: 1.5, opacity: 0.4 };
    return struck ? [...shapes, strike] : shapes;
  });
}

/** The name of a row or a column. */
export const labelTile = (text: string): Tile => ({ text, ink: 'muted' });
