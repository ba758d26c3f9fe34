/** Copies a part of the page, SVG or HTML, into plain shapes, by measuring where the browser has laid it out. */
import { groups, least, range } from 'd3-array';
import {
  baselineOf,
  PALETTE,
  type Colour,
  type Figure,
  type Outline,
  type Paint,
  type Shape,
} from '$lib/core/figure/figure';
import type { Point } from '$lib/core/figure/geometry';
import { simplified } from '$lib/core/figure/simplify';

const COLOURS = Object.keys(PALETTE) as Colour[];
const BORDER_DASHES: Record<string, number[] | undefined> = { dashed: [3, 2], dotted: [1, 1] };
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

const faded = (shape: Shape, opacity: number): Shape =>
  opacity < 1 && shape.kind !== 'text' ? { ...shape, opacity: opacity * (shape.opacity ?? 1) } : shape;

/** A shape has one opacity, so a faint fill is a shape of its own. */
const withFaintFill = (shape: Shape, opacity: number): Shape[] =>
  opacity < 1 && shape.kind !== 'text' && shape.fill
    ? [faded({ ...shape, stroke: undefined }, opacity), { ...shape, fill: undefined }]
    : [shape];

/** What an element takes over from those around it. */
interface Context {
  readonly opacity: number;
  /** How much `zoom` and `scale` have enlarged it. Its styles give lengths as they were before that. */
  readonly scale: number;
  /** The box outside which it is cut off. */
  readonly clip?: DOMRect;
}

const isOutside = (rect: DOMRect, clip: DOMRect) =>
  rect.top >= clip.bottom || rect.bottom <= clip.top || rect.left >= clip.right || rect.right <= clip.left;

/** Whether an element, and all that it holds, is kept from a reader of the printed page. */
export function isUnseen(element: Element, style = getComputedStyle(element)): boolean {
  const isForScreenReaders = style.position === 'absolute' && element.getBoundingClientRect().width <= 2;
  const isHidden = style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0';
  return isHidden || isForScreenReaders || element.matches('.unprinted');
}

/** Turns elements into shapes. It measures from the picture's `origin`, and undoes the `zoom` at which it is shown. */
class Tracer {
  constructor(
    private readonly origin: Point,
    private readonly zoom: number,
    private readonly isCropped: boolean,
  ) {}

  /** Without `around`, the element is the whole picture. */
  shapesOf(element: Element, around?: Context): Shape[] {
    const style = getComputedStyle(element);
    const rect = element.getBoundingClientRect();
    if (isUnseen(element, style) || (around?.clip && rect.height > 0 && isOutside(rect, around.clip)))
      return [];
    const enlarged = (parseFloat(style.getPropertyValue('zoom')) || 1) * (parseFloat(style.scale) || 1);
    const context: Context = {
      opacity: (around?.opacity ?? 1) * Number(style.opacity),
      scale: around ? around.scale * enlarged : 1,
      clip: this.isCropped && /hidden|clip/.test(style.overflow) ? rect : around?.clip,
    };
    const { opacity, scale } = context;
    const own =
      element instanceof SVGGeometryElement
        ? this.#outlines(element, style).flatMap((shape) => withFaintFill(shape, Number(style.fillOpacity)))
        : element instanceof HTMLElement
          ? this.#box(rect, style, scale)
          : [];
    const inside = [...element.childNodes].flatMap((node) => {
      if (node instanceof Element) return this.shapesOf(node, context);
      if (!(node instanceof Text) || !node.data.trim()) return [];
      return element instanceof SVGTextContentElement
        ? this.#label(node, element, style)
        : this.#lines(node, style, context);
    });
    const over =
      element instanceof HTMLElement
        ? [...this.#rings(rect, style, scale), ...this.#after(element, scale)]
        : [];
    return [...own.map((shape) => faded(shape, opacity)), ...inside, ...over];
  }

  /** An outline, and a shadow that is no more than a ring. */
  #rings(rect: DOMRect, style: CSSStyleDeclaration, scale: number): Shape[] {
    const ring = (colour: string, thickness: number, offset: number): Shape[] => {
      const [stroke, grown] = [colourOf(colour), (2 * offset + thickness) * scale];
      const [width, height] = [rect.width, rect.height].map((side) => side / this.zoom + grown);
      const centre = this.#at({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });
      const radius = Math.min(parseFloat(style.borderTopLeftRadius) * scale, width / 2, height / 2);
      return stroke
        ? [{ kind: 'box', ...centre, width, height, radius, stroke, strokeWidth: thickness * scale }]
        : [];
    };
    const [, colour, spread, inset] = /^(.*\)) 0px 0px 0px ([\d.]+)px( inset)?$/.exec(style.boxShadow) ?? [];
    return [
      ...(colour ? ring(colour, Number(spread), inset ? -spread : 0) : []),
      ...(style.outlineStyle === 'none'
        ? []
        : ring(style.outlineColor, parseFloat(style.outlineWidth), parseFloat(style.outlineOffset))),
    ];
  }

  /** A bar that `::after` lays over an element, such as the line through a word that is struck out. */
  #after(element: HTMLElement, scale: number): Shape[] {
    const style = getComputedStyle(element, '::after');
    if (style.content !== '""' || style.position !== 'absolute' || parseFloat(style.scale) === 0) return [];
    const { x, y } = element.getBoundingClientRect();
    const [left, top, width, height] = [style.left, style.top, style.width, style.height].map(
      (length) => parseFloat(length) * scale * this.zoom,
    );
    const bar = this.#box(new DOMRect(x + left, y + top, width, height), style, scale);
    return left + top + width + height ? bar.map((shape) => faded(shape, Number(style.opacity))) : [];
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
    const exact = exactOutline(element.getAttribute('d') ?? '', at);
    if (exact) return [{ ...exact, ...paint }];
    return strokesOf(element).map((points) => ({
      kind: 'line',
      points: simplified(points).map(at),
      ...paint,
    }));
  }

  #box(rect: DOMRect, style: CSSStyleDeclaration, scale: number): Shape[] {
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
      const [stroke, strokeWidth] = [colourOf(of('color')), parseFloat(of('width')) * scale];
      return stroke && strokeWidth > 0
        ? { stroke, strokeWidth, dashes: BORDER_DASHES[of('style')] }
        : undefined;
    });
    // A frame has the top border's look, and a side that differs is drawn over it.
    const frame = borders.every(Boolean) ? borders[0] : undefined;
    const differs = (border: Paint) => JSON.stringify(border) !== JSON.stringify(frame);
    const rounding = style.borderTopLeftRadius;
    const radius = Math.min(
      parseFloat(rounding) * (rounding.endsWith('%') ? width / 100 : scale),
      width / 2,
      height / 2,
    );
    const paint = { fill: colourOf(style.backgroundColor), ...frame };
    const shapes: Shape[] = borders.flatMap((border, i) =>
      border && differs(border)
        ? { kind: 'line', points: [corners[i], corners[(i + 1) % 4]], ...border }
        : [],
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
  #lines(node: Text, style: CSSStyleDeclaration, { scale, clip }: Context): Shape[] {
    const fill = colourOf(style.color);
    const words = [...node.data.matchAll(/\S+/g)].flatMap(({ 0: text, index }) => {
      const extent = new Range();
      extent.setStart(node, index);
      extent.setEnd(node, index + text.length);
      const rect = extent.getBoundingClientRect();
      const isCut = clip && (isOutside(rect, clip) || (index > 0 && rect.right > clip.right + 1));
      return rect.width > 0 && !isCut ? { text, rect } : [];
    });
    if (!fill) return [];
    const font = { size: parseFloat(style.fontSize) * scale, fill, ...fontOf(style) };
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

/** A path of straight lines, or of one quadratic curve, which need not be measured point by point. */
function exactOutline(path: string, at: (point: Point) => Point): Outline | undefined {
  const points = [...path.matchAll(/([-\d.]+),([-\d.]+)/g)].map(([, x, y]) =>
    at({ x: Number(x), y: Number(y) }),
  );
  const commands = path.replace(/[-\d.]+,[-\d.]+/g, '•').replaceAll(' ', '');
  if (commands === 'M•Q••') return { kind: 'curve', points: [points[0], points[1], points[2]] };
  return /^M•(?:L•)+Z?$/.test(commands)
    ? { kind: 'line', points, closed: commands.endsWith('Z') }
    : undefined;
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

/**
 * The element as a figure, in the light theme. If it `isCropped`, what the page cuts off is left out, though not
 * what it only scrolls out of sight.
 */
export function drawnFigure(element: HTMLElement | SVGSVGElement, isCropped = false): Figure {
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
    return new Tracer(origin, zoom || 1, isCropped).shapesOf(element);
  } finally {
    restyle(cssText, false);
  }
}
