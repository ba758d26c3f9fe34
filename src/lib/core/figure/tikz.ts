import { between, type Point } from './geometry.ts';
import { mergeSteps, onSteps } from './overlays.ts';
import { baselineOf, decimal, pageOf, PALETTE, type Colour, type Figure } from './figure.ts';
import type { Outline, Paint, Shape, Text } from './figure.ts';
import { engineLines, fontLines, texText } from './tex-text.ts';

/** The most that a picture may take, in points. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

/** The text block of LaTeX's article class. */
const TEXT_BLOCK: Room = { width: 340, height: 540 };
const POINTS_PER_PIXEL = 0.55;
/** Text is scaled from one size, whatever the size in the document around it. */
const TEN_POINT = '\\fontsize{10}{12}';

const colourName = (colour: Colour) => `hangman-${colour}`;

/** Writes shapes as TikZ commands, moved so that `origin` is (0,0), with `scale` points to a pixel. */
function commandWriter(origin: Point, scale: number): (shape: Shape) => string {
  const length = (pixels: number) => `${decimal(pixels * scale)}pt`;
  const at = ({ x, y }: Point) => `(${decimal((x - origin.x) * scale)},${decimal((y - origin.y) * scale)})`;

  function node(shape: Text): string {
    const anchor = { start: 'base west', middle: 'base', end: 'base east' }[shape.anchor ?? 'middle'];
    // TeX's typewriter font is narrower than a screen's, and has no bold.
    const size = decimal((shape.size * scale * (shape.prose ? 1 : 1.12)) / 10);
    const font = shape.prose ? `, font=${TEN_POINT}\\sffamily${shape.bold ? '\\bfseries' : ''}` : '';
    const options = `anchor=${anchor}, text=${colourName(shape.fill)}, scale=${Math.max(size, 0.01)}${font}`;
    return `\\node[${options}] at ${at({ x: shape.x, y: baselineOf(shape) })} {${texText(shape.text)}};`;
  }

  function options({ fill, stroke, strokeWidth = 1, dashes = [], round, opacity }: Paint): string {
    const pattern = dashes.map((dash, i) => `${i % 2 ? 'off' : 'on'} ${length(dash * strokeWidth)}`);
    const all = [
      fill && `fill=${colourName(fill)}`,
      stroke && `draw=${colourName(stroke)}, line width=${length(strokeWidth)}`,
      pattern.length > 0 && `dash pattern=${pattern.join(' ')}`,
      round && 'line cap=round, line join=round',
      opacity !== undefined && `opacity=${opacity}`,
    ];
    return all.filter(Boolean).join(', ');
  }

  function path(shape: Outline): string {
    switch (shape.kind) {
      case 'box': {
        const { x, y, width, height, radius } = shape;
        const corners = [-0.5, 0.5].map((side) => at({ x: x + side * width, y: y + side * height }));
        return `${radius ? `[rounded corners=${length(radius)}] ` : ''}${corners.join(' rectangle ')}`;
      }
      case 'circle':
        return `${at(shape)} circle[radius=${length(shape.radius)}]`;
      case 'line':
        return [...shape.points.map(at), ...(shape.closed ? ['cycle'] : [])].join(' -- ');
      case 'curve': {
        const [from, control, to] = shape.points;
        const controls = [from, to].map((end) => at(between(end, control, 2 / 3)));
        return `${at(from)} .. controls ${controls.join(' and ')} .. ${at(to)}`;
      }
    }
  }

  return (shape) => (shape.kind === 'text' ? node(shape) : `\\path[${options(shape)}] ${path(shape)};`);
}

/** Defines the colours that some LaTeX uses. */
export const colourLines = (tex: string): string[] =>
  (Object.keys(PALETTE) as Colour[])
    .filter((colour) => new RegExp(`${colourName(colour)}(?![\\w-])`).test(tex))
    .map((colour) => `\\definecolor{${colourName(colour)}}{HTML}{${PALETTE[colour].slice(1).toUpperCase()}}`);

function fitted(figure: Figure, room: Room) {
  const page = pageOf(figure);
  const scale = Math.min(POINTS_PER_PIXEL, room.width / page.width, room.height / page.height);
  const [width, height] = [page.width, page.height].map((side) => decimal(side * scale));
  return { write: commandWriter(page, scale), width, height };
}

/** The lines of a tikzpicture. With several `steps` it is for our Beamer files, which define `\layer`. */
export function tikzPicture(steps: readonly Figure[], room: Room = TEXT_BLOCK): string[] {
  const { write, width, height } = fitted(steps.flat(), room);
  const body = mergeSteps(steps.map((figure) => figure.map(write))).flatMap(({ items, shownAt }) =>
    steps.length > 1 ? onSteps('layer', shownAt, steps.length, items) : items,
  );
  return [
    `\\begin{tikzpicture}[x=1pt, y=-1pt, inner sep=0pt, outer sep=0pt, font=${TEN_POINT}\\ttfamily]`,
    `  \\useasboundingbox (0,0) rectangle (${width},${height});`,
    ...body.map((line) => `  ${line}`),
    '\\end{tikzpicture}',
  ];
}

/** A LaTeX document of one picture, which defines its own colours so that it can be pasted elsewhere. */
export function formatTikz(figure: Figure): string {
  const { width, height } = fitted(figure, TEXT_BLOCK);
  // A page is at least one line high.
  const side = (points: number) => `${Math.max(12, Math.ceil(points + 1))}pt`;
  const [begin, ...rest] = tikzPicture([figure]);
  const picture = rest.join('\n');
  return [
    ...engineLines(picture),
    '% To paste the tikzpicture into another document, give that one the packages below, all but geometry.',
    '\\documentclass{article}',
    `\\usepackage[paperwidth=${side(width)}, paperheight=${side(height)}, margin=0pt]{geometry}`,
    ...fontLines(picture),
    '\\usepackage{tikz}',
    '\\begin{document}',
    '\\pagestyle{empty}\\noindent',
    begin,
    ...colourLines(picture).map((line) => `  ${line}`),
    picture,
    '\\end{document}\n',
  ].join('\n');
}
