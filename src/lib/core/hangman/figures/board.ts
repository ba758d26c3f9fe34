import { range } from 'd3-array';
import { between, type Point } from '../../figure/geometry.ts';
import type { Game } from '../game.ts';
import { counted } from '../../prose.ts';
import type { Figure, Paint, Shape } from '../../figure/figure.ts';
import { tilesFigure, type Tile } from '../../figure/tiles.ts';

const through = (...xy: number[]): Point[] => range(0, xy.length, 2).map((i) => ({ x: xy[i], y: xy[i + 1] }));

const HEAD = range(37).map((i) => ({
  x: 62 - 10 * Math.sin((i * Math.PI) / 18),
  y: 32 - 10 * Math.cos((i * Math.PI) / 18),
}));

/** The lines of the gallows, in a box of 84 × 100. */
export const GALLOWS = {
  frame: [through(4, 96, 56, 96), through(18, 96, 18, 6, 62, 6, 62, 22), through(18, 24, 36, 6)],
  parts: [
    HEAD,
    through(62, 42, 62, 68),
    through(62, 48, 49, 60),
    through(62, 48, 75, 60),
    through(62, 68, 51, 86),
    through(62, 68, 73, 86),
  ],
};

/** How much of each part is drawn, from 0 to 1. The figure is complete on the d-th miss, whatever d is. */
export const partsDrawn = (misses: number, d: number): number[] =>
  GALLOWS.parts.map((_, i) => Math.max(0, Math.min(1, (misses / d) * GALLOWS.parts.length - i)));

export const missesText = (misses: number, d?: number): string =>
  d ? `${misses} of ${counted(d, 'miss', 'misses')}` : counted(misses, 'miss', 'misses');

/** The first `share` of a line whose segments are equally long. */
function beginning(points: readonly Point[], share: number): Point[] {
  const reach = share * (points.length - 1);
  const last = Math.ceil(reach);
  return [...points.slice(0, last), between(points[last], points[last - 1], last - reach)];
}

function gallowsShapes(misses: number, d: number): Shape[] {
  const line = (points: Point[], paint: Paint): Shape => ({ kind: 'line', points, round: true, ...paint });
  return [
    ...GALLOWS.parts.map((part) => line(part, { stroke: 'rule', strokeWidth: 2 })),
    ...GALLOWS.frame.map((beam) => line(beam, { stroke: 'ink', strokeWidth: 4 })),
    ...partsDrawn(misses, d).flatMap((share, i) =>
      share > 0 ? line(beginning(GALLOWS.parts[i], share), { stroke: 'miss', strokeWidth: 4 }) : [],
    ),
  ];
}

/** The mask and the counts, beside a gallows if the game has a budget of `d` misses. */
export function boardFigure({ dictionary, mask, misses, words }: Game, d?: number): Figure {
  const x = d ? 100 : 0;
  const tiles = mask.map((symbol): Tile => ({
    text: symbol === null ? '' : dictionary.symbols[symbol],
    fill: symbol === null ? 'shade' : 'hit',
    underline: { stroke: 'ink' },
  }));
  const caption = { kind: 'text', x, size: 16, anchor: 'start', prose: true } as const;
  return [
    ...(d ? gallowsShapes(misses, d) : []),
    ...tilesFigure([{ tiles }], { origin: { x, y: 8 } }),
    { ...caption, y: 66, text: missesText(misses, d), fill: 'miss', bold: true },
    { ...caption, y: 88, text: `${counted(words.length, 'word')} left`, fill: 'muted' },
  ];
}
