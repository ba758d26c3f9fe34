/** Copies a part of the page, SVG or HTML, into plain shapes, by measuring where the browser has laid it out. */
import { groups, least, range } from 'd3-array';
import {
  baselineOf,
  PALETTE,
  type Colour,
  type Figure,
  type Paint,
  type Shape,
} from '$lib/core/figure/figure';
import type { Point } from '$lib/core/figure/geometry';
import { simplified } from '$lib/core/figure/simplify';

const COLOURS = Object.keys(PALETTE) as Colour[];
const SIDES = ['top', 'right', 'bottom', 'left'];

const numbersIn = (css: string) => (css.match(/[\d.]+/g) ?? []).map(Number);

/** The palette's nearest colour, or undefined for none. */
function colourOf(css: string): Colour | undefined {
  const [r, g, b, alpha] = numbersIn(css);
  if (b === undefined || alpha === 0) return undefined;
  // The browser gives the channels of a mixed colour from 0 to 1.
  const full = css.startsWith('color(') ? 255 : 1;
  const channel = (colour: Colour, i: number) => parseInt(PALETTE[colour].slice(1 + 2 * i, 3 + 2 * i), 16);
  return least(COLOURS, (colour) =>
    Math.hypot(...[r, g, b].map((own, i) => own * full - channel(colour, i))),
  );
}

const anchorOf = (align: string) =>
  /middle|center/.test(align) ? 'middle' : /end|right/.test(align) ? 'end' : 'start';

const fontOf = (style: CSSStyleDeclaration) => ({
  prose: !style.fontFamily.endsWith('monospace'),
  bold: Number(style.fontWeight) >= 600,
});

/** Turns elements into shapes. It measures from the picture's `origin`, and undoes the `zoom` at which it is shown. */
class Tracer {
  constructor(
    private readonly origin: Point,
    private readonly zoom: number,
  ) {}

  shapesOf(element: Element, opacityAround = 1): Shape[] {
    const style = getComputedStyle(element);
    const opacity = opacityAround * Number(style.opacity);
    const isForScreenReaders = style.position === 'absolute' && element.getBoundingClientRect().width <= 1;
    const isUnseen = style.display === 'none' || style.visibility === 'hidden' || opacity === 0;
    if (isUnseen || isForScreenReaders || element.matches('.unprinted')) return [];
    const own =
      element instanceof SVGGeometryElement
        ? this.#outlines(element, style)
        : element instanceof HTMLElement
          ? this.#box(element, style)
          : [];
    const inside = [...element.childNodes].flatMap((node) => {
      if (node instanceof Element) return this.shapesOf(node, opacity);
      if (!(node instanceof Text) || !node.data.trim()) return [];
      return element instanceof SVGTextContentElement
        ? this.#label(node, element, style)
        : this.#lines(node, style);
    });
    return [...own.map((shape) => (opacity < 1 ? { ...shape, opacity } : shape)), ...inside];
  }

  #at({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.zoom, y: (y - this.origin.y) / this.zoom };
  }

  #outlines(element: SVGGeometryElement, style: CSSStyleDeclaration): Shape[] {
    const matrix = element.getScreenCTM() ?? new DOMMatrix();
    const scale = Math.hypot(matrix.a, matrix.b) / this.zoom;
    const at = ({ x, y }: Point) => this.#at(new DOMPoint(x, y).matrixTransform(matrix));
    const thickness = parseFloat(style.strokeWidth);
    const dashes = numbersIn(style.strokeDasharray).map((dash) => dash / thickness);
    const paint: Paint = {
      fill: element instanceof SVGLineElement ? undefined : colourOf(style.fill),
      stroke: thickness > 0 ? colourOf(style.stroke) : undefined,
      strokeWidth: thickness * scale,
      dashes: dashes.length % 2 ? [...dashes, ...dashes] : dashes,
      round: style.strokeLinecap === 'round',
    };
    if (!paint.fill && !paint.stroke) return [];
    const box = element.getBBox();
    const centre = at({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    const [width, height] = [box.width * scale, box.height * scale];
    if (element instanceof SVGCircleElement)
      return [{ kind: 'circle', ...centre, radius: width / 2, ...paint }];
    if (element instanceof SVGRectElement && matrix.b === 0) {
      const radius = Math.min(element.rx.baseVal.value * scale, width / 2, height / 2);
      return [{ kind: 'box', ...centre, width, height, radius, ...paint }];
    }
    return strokesOf(element).map((points) => ({
      kind: 'line',
      points: simplified(points).map(at),
      ...paint,
    }));
  }

  #box(element: HTMLElement, style: CSSStyleDeclaration): Shape[] {
    const rect = element.getBoundingClientRect();
    const [{ x: left, y: top }, width, height] = [
      this.#at(rect),
      rect.width / this.zoom,
      rect.height / this.zoom,
    ];
    const corners = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].map(([x, y]) => ({ x: left + x * width, y: top + y * height }));
    const borders = SIDES.map((side): Paint | undefined => {
      const of = (property: string) => style.getPropertyValue(`border-${side}-${property}`);
      const [stroke, strokeWidth] = [colourOf(of('color')), parseFloat(of('width'))];
      return stroke && strokeWidth > 0
        ? { stroke, strokeWidth, dashes: of('style') === 'dashed' ? [3, 2] : [] }
        : undefined;
    });
    const isFramed = borders.every(Boolean);
    const rounding = style.borderTopLeftRadius;
    const radius = Math.min(
      parseFloat(rounding) * (rounding.endsWith('%') ? width / 100 : 1),
      width / 2,
      height / 2,
    );
    const paint = { fill: colourOf(style.backgroundColor), ...(isFramed && borders[0]) };
    const shapes: Shape[] = borders.flatMap((border, i) =>
      border && !isFramed ? { kind: 'line', points: [corners[i], corners[(i + 1) % 4]], ...border } : [],
    );
    if (!paint.fill && !paint.stroke) return shapes;
    return [
      { kind: 'box', x: left + width / 2, y: top + height / 2, width, height, radius, ...paint },
      ...shapes,
    ];
  }

  /** A text in SVG, which is one line. Its anchor and baseline are the same in any font. */
  #label(node: Text, parent: SVGTextContentElement, style: CSSStyleDeclaration): Shape[] {
    const [fill, matrix, count] = [colourOf(style.fill), parent.getScreenCTM(), parent.getNumberOfChars()];
    if (!fill || !matrix || count === 0) return [];
    const [start, end] = [parent.getStartPositionOfChar(0), parent.getEndPositionOfChar(count - 1)];
    const anchor = anchorOf(style.textAnchor);
    const x = { start: start.x, middle: (start.x + end.x) / 2, end: end.x }[anchor];
    const onBaseline = this.#at(new DOMPoint(x, start.y).matrixTransform(matrix));
    const size = (parseFloat(style.fontSize) * matrix.a) / this.zoom;
    const text = node.data.trim().replace(/\s+/g, ' ');
    const shape = { kind: 'text', text, ...onBaseline, anchor, size, fill, ...fontOf(style) } as const;
    // A shape is placed by its middle, so it moves up by the distance from there to its baseline.
    return [{ ...shape, y: shape.y - (baselineOf(shape) - shape.y) }];
  }

  /** A text in HTML, as one shape for each line that it is broken into. */
  #lines(node: Text, style: CSSStyleDeclaration): Shape[] {
    const fill = colourOf(style.color);
    const words = [...node.data.matchAll(/\S+/g)].flatMap(({ 0: text, index }) => {
      const extent = new Range();
      extent.setStart(node, index);
      extent.setEnd(node, index + text.length);
      const rect = extent.getBoundingClientRect();
      return rect.width > 0 ? { text, rect } : [];
    });
    if (!fill) return [];
    const font = { size: parseFloat(style.fontSize), fill, ...fontOf(style) };
    return groups(words, ({ rect }) => Math.round(rect.top)).map(([, line]) => {
      const text = line.map((word) => word.text).join(' ');
      const { left, top, height } = line[0].rect;
      const right = Math.max(...line.map(({ rect }) => rect.right));
      // The file's fonts have other widths, so the text is anchored as on the page. A tile's letter is centred.
      const anchor = text.length <= 2 ? 'middle' : anchorOf(style.textAlign);
      const x = { start: left, middle: (left + right) / 2, end: right }[anchor];
      return { kind: 'text', text, ...this.#at({ x, y: top + height / 2 }), anchor, ...font };
    });
  }
}

/** Points about a pixel apart along an outline, in one list for each unbroken stroke. */
function strokesOf(element: SVGGeometryElement): Point[][] {
  const length = element.getTotalLength();
  if (length === 0) return [];
  const count = Math.ceil(length);
  const strokes: Point[][] = [];
  let last: Point | undefined;
  for (const point of range(count + 1).map((i) => element.getPointAtLength((length * i) / count))) {
    if (!last || Math.hypot(point.x - last.x, point.y - last.y) > 1.5) strokes.push([]);
    strokes[strokes.length - 1].push((last = point));
  }
  return strokes;
}

/** The element as a figure, in the light theme. */
export function drawnFigure(element: HTMLElement | SVGSVGElement): Figure {
  const { cssText } = element.style;
  const restyle = (css: string, isLight: boolean) => {
    element.style.cssText = css;
    if (isLight) element.dataset.theme = 'light';
    else delete element.dataset.theme;
    for (const animation of element.getAnimations({ subtree: true })) {
      if (animation instanceof CSSTransition) animation.finish();
    }
  };
  const box = element.getBoundingClientRect();
  const matrix = element instanceof SVGSVGElement ? element.getScreenCTM() : undefined;
  const origin = matrix ? { x: matrix.e, y: matrix.f } : box;
  const zoom = element instanceof HTMLElement ? box.width / element.offsetWidth : matrix?.a;
  // The theme is put back before the next frame, so nobody sees it change.
  restyle(`${cssText} color: var(--ink);`, true);
  try {
    return new Tracer(origin, zoom || 1).shapesOf(element);
  } finally {
    restyle(cssText, false);
  }
}
