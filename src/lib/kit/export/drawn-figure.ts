/** Copies a part of the page, SVG or HTML, into plain shapes, by measuring where the browser has laid it out. */
import { groups, least, range } from 'd3-array';
import { PALETTE, type Colour, type Figure, type Paint, type Shape } from '$lib/core/figure/figure';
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

/** Turns elements into shapes. It divides all lengths by `zoom`, the scale at which the picture is shown. */
class Tracer {
  constructor(private readonly zoom: number) {}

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
      return node instanceof Text ? this.#lines(node, element, style) : [];
    });
    return [...own.map((shape) => (opacity < 1 ? { ...shape, opacity } : shape)), ...inside];
  }

  #at({ x, y }: Point): Point {
    return { x: x / this.zoom, y: y / this.zoom };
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
      points: simplified(points.map(at)),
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

  /** One shape for each line that the text is broken into. */
  #lines(node: Text, parent: Element, style: CSSStyleDeclaration): Shape[] {
    const isSvg = parent instanceof SVGGraphicsElement;
    const fill = colourOf(isSvg ? style.fill : style.color);
    const words = [...node.data.matchAll(/\S+/g)].flatMap(({ 0: text, index }) => {
      const extent = new Range();
      extent.setStart(node, index);
      extent.setEnd(node, index + text.length);
      const rect = extent.getBoundingClientRect();
      return rect.width > 0 ? { text, rect } : [];
    });
    if (!fill) return [];
    const size =
      parseFloat(style.fontSize) * (isSvg ? (parent.getScreenCTM()?.a ?? this.zoom) / this.zoom : 1);
    const font = {
      size,
      fill,
      prose: !style.fontFamily.endsWith('monospace'),
      bold: Number(style.fontWeight) >= 600,
    };
    return groups(words, ({ rect }) => Math.round(rect.top)).map(([, line]) => {
      const text = line.map((word) => word.text).join(' ');
      const { left, top, height } = line[0].rect;
      const right = Math.max(...line.map(({ rect }) => rect.right));
      // The file's fonts have other widths, so the text is anchored as on the page. A tile's letter is centred.
      const align = isSvg ? style.textAnchor : text.length <= 2 ? 'middle' : style.textAlign;
      const anchor = /middle|center/.test(align) ? 'middle' : /end|right/.test(align) ? 'end' : 'start';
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
  const zoom =
    element instanceof SVGSVGElement
      ? element.getScreenCTM()?.a
      : element.getBoundingClientRect().width / element.offsetWidth;
  // The theme is put back before the next frame, so nobody sees it change.
  restyle(`${cssText} color: var(--ink);`, true);
  try {
    return new Tracer(zoom || 1).shapesOf(element);
  } finally {
    restyle(cssText, false);
  }
}
