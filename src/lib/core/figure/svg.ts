import type { Point } from './geometry.ts';
import {
  baselineOf,
  decimal,
  pageOf,
  PALETTE,
  printable,
  type Colour,
  type Figure,
  type Shape,
} from './figure.ts';

/** Fonts that most computers have, since a figure refers to no other file. */
export const FONTS = {
  mono: "'DejaVu Sans Mono', Menlo, Consolas, monospace",
  text: "Helvetica, Arial, 'DejaVu Sans', sans-serif",
  display: "Georgia, 'DejaVu Serif', serif",
};

const escaped = (text: string) => printable(text).replace(/[<>&"]/g, (c) => `&#${c.charCodeAt(0)};`);

function element(name: string, attributes: Record<string, string | number | undefined>, content = '') {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? decimal(value) : value}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const pair = ({ x, y }: Point) => `${decimal(x)},${decimal(y)}`;

export const pathThrough = (points: readonly Point[]): string => `M${points.map(pair).join(' L')}`;

interface SvgElement {
  readonly name: string;
  readonly attributes: Record<string, string | number | undefined>;
  readonly text?: string;
}

/** `written` says how a colour is written. A file has the light theme's colours, and a page follows its theme. */
export function svgElementOf(shape: Shape, written: (colour: Colour) => string): SvgElement {
  if (shape.kind === 'text') {
    const attributes = {
      x: shape.x,
      y: baselineOf(shape),
      fill: written(shape.fill),
      'font-family': shape.prose ? FONTS.text : FONTS.mono,
      'font-size': shape.size,
      'font-weight': shape.bold ? 'bold' : undefined,
      'text-anchor': shape.anchor ?? 'middle',
    };
    return { name: 'text', attributes, text: shape.text };
  }
  const { fill, stroke, strokeWidth = 1, dashes = [], round, opacity } = shape;
  const paint = {
    fill: fill ? written(fill) : 'none',
    stroke: stroke && written(stroke),
    'stroke-width': stroke && strokeWidth,
    'stroke-dasharray': dashes.map((dash) => decimal(dash * strokeWidth)).join(' ') || undefined,
    'stroke-linecap': round ? 'round' : undefined,
    'stroke-linejoin': round ? 'round' : undefined,
    opacity,
  };
  switch (shape.kind) {
    case 'box': {
      const { x, y, width, height, radius } = shape;
      return {
        name: 'rect',
        attributes: { x: x - width / 2, y: y - height / 2, width, height, rx: radius, ...paint },
      };
    }
    case 'circle':
      return { name: 'circle', attributes: { cx: shape.x, cy: shape.y, r: shape.radius, ...paint } };
    case 'line':
      return {
        name: 'path',
        attributes: { d: pathThrough(shape.points) + (shape.closed ? ' Z' : ''), ...paint },
      };
    case 'curve': {
      const [from, control, to] = shape.points.map(pair);
      return { name: 'path', attributes: { d: `M${from} Q${control} ${to}`, ...paint } };
    }
  }
}

function shapeSvg(shape: Shape): string {
  const { name, attributes, text = '' } = svgElementOf(shape, (colour) => PALETTE[colour]);
  return element(name, attributes, escaped(text));
}

/** A standalone SVG file that shows `elements`, which are markup, on a white page. */
export function svgDocument(title: string, page: ReturnType<typeof pageOf>, elements: string[]): string {
  const { x, y, width, height } = page;
  const viewBox = [x, y, width, height].map(decimal).join(' ');
  const content = [
    element('title', {}, escaped(title)),
    element('rect', { x, y, width, height, fill: PALETTE.card }),
    ...elements,
  ];
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox, width, height, role: 'img' };
  return `${element('svg', root, `\n${content.join('\n')}\n`)}\n`;
}

export const formatSvg = (figure: Figure, title: string): string =>
  svgDocument(title, pageOf(figure), figure.map(shapeSvg));
