/** A picture as plain shapes, from which both its SVG and its TikZ are written. Units are pixels, and y points down. */
import { max, sum } from 'd3-array';
import { boxAround, type Point } from './geometry.ts';

/** The site's light theme, under the names of its design tokens. */
export const PALETTE = {
  paper: '#fbf8f2',
  card: '#ffffff',
  shade: '#f0ebe0',
  rule: '#dcd5c6',
  stroke: '#857f90',
  muted: '#5c5768',
  ink: '#1f1b2d',
  miss: '#5b34c4',
  'miss-soft': '#e9e1fb',
  hit: '#f5c244',
  'hit-soft': '#fdf2d0',
  fault: '#b3166b',
  'fault-soft': '#fde4f0',
  spot: '#8fe6ee',
  green: '#1d7038',
  yellow: '#ffe066',
  grey: '#dedce2',
  'colour-0': '#c4450a',
  'colour-1': '#00795a',
  'colour-2': '#0a63b8',
  'colour-3': '#735421',
} as const;

export type Colour = keyof typeof PALETTE;

export interface Paint {
  readonly fill?: Colour;
  readonly stroke?: Colour;
  readonly strokeWidth?: number;
  /** Dashes and gaps, in stroke widths. */
  readonly dashes?: readonly number[];
  /** Whether the ends and corners of a line are round. */
  readonly round?: boolean;
  readonly opacity?: number;
}

/** One line of text, centred on `y`. */
export interface Text extends Point {
  readonly kind: 'text';
  readonly text: string;
  readonly size: number;
  readonly fill: Colour;
  readonly anchor?: 'start' | 'middle' | 'end';
  /** Symbols and words are set in a fixed width; prose is not. */
  readonly prose?: boolean;
  readonly bold?: boolean;
}

/** A box or a circle is placed by its centre. A curve is a quadratic Bézier. */
export type Outline =
  | (Point & { kind: 'box'; width: number; height: number; radius?: number })
  | (Point & { kind: 'circle'; radius: number })
  | { kind: 'line'; points: readonly Point[]; closed?: boolean }
  | { kind: 'curve'; points: readonly [from: Point, control: Point, to: Point] };

export type Shape = Text | (Outline & Paint);

/** Shapes from back to front. */
export type Figure = readonly Shape[];

/** A flag, or a letter or emoji with whatever is joined to it. Firefox has Intl.Segmenter only from 125. */
const CHARACTER = /\p{RI}{2}|\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*/gu;
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}]/u;

/** The width of text in a fixed-width font, which is also room enough for prose. */
export const textWidth = (text: string, size: number): number =>
  size * sum(text.match(CHARACTER) ?? [], (character) => (WIDE.test(character) ? 1.1 : 0.61));

export const widestText = (texts: readonly string[], size: number): number =>
  max(new Set(texts), (text) => textWidth(text, size)) ?? 0;

/** Control characters and their like, which XML forbids and TeX obeys, become a visible mark. */
export const printable = (text: string): string =>
  text.replace(/\s/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '\uFFFD');

export const decimal = (value: number): number => Number(value.toFixed(2));

function extremes(shape: Shape): readonly Point[] {
  const corners = ({ x, y }: Point, width: number, height: number) =>
    [-0.5, 0.5].map((side) => ({ x: x + side * width, y: y + side * height }));
  switch (shape.kind) {
    case 'box':
      return corners(shape, shape.width, shape.height);
    case 'circle':
      return corners(shape, 2 * shape.radius, 2 * shape.radius);
    case 'text': {
      const width = textWidth(shape.text, shape.size);
      const shift = { start: 0.5, middle: 0, end: -0.5 }[shape.anchor ?? 'middle'];
      return corners({ x: shape.x + shift * width, y: shape.y }, width, shape.size);
    }
    default:
      return shape.points;
  }
}

const MARGIN = 12;

/** The size and top left corner of the page that holds a figure. */
export function pageOf(figure: Figure): Point & { width: number; height: number } {
  const box = boxAround(figure.flatMap(extremes));
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side) + 2 * MARGIN);
  return { x: box.centre.x - width / 2, y: box.centre.y - height / 2, width, height };
}

/** The baseline that puts the middle of a line of text at its `y`. */
export const baselineOf = ({ y, size }: Text): number => y + size * 0.34;
