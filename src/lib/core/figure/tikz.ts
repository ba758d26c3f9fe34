import { between, type Point } from './geometry.ts';
import { baselineOf, decimal, pageOf, PALETTE, type Colour, type Figure } from './figure.ts';
import type { Outline, Paint, Shape, Text } from './figure.ts';
import { needsUnicodeEngine, texText } from './tex-text.ts';

/** The text block of LaTeX's article class, in points. Pictures are scaled to fit it. */
const TEXT_BLOCK = { width: 340, height: 540 };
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

const PDF_PREAMBLE = [
  '% Compile with pdflatex, or paste the tikzpicture into a document that has \\usepackage{tikz}.',
  '\\documentclass[tikz,border=4pt]{standalone}',
];

const UNICODE_PREAMBLE = [
  '% !TeX program = lualatex',
  '% Compile with lualatex or xelatex: some labels have letters that pdflatex cannot print.',
  '% To paste the tikzpicture, take the two font lines too. Name another font if this one lacks a letter.',
  '\\documentclass[tikz,border=4pt]{standalone}',
  '\\usepackage{fontspec}',
  '\\setmonofont{DejaVu Sans Mono}[Scale=0.87]',
];

/** A LaTeX document of one picture, which defines its own colours so that it can be pasted elsewhere. */
export function formatTikz(figure: Figure): string {
  const page = pageOf(figure);
  const scale = Math.min(POINTS_PER_PIXEL, TEXT_BLOCK.width / page.width, TEXT_BLOCK.height / page.height);
  const write = commandWriter(page, scale);
  const colours = new Set(figure.flatMap((shape) => [shape.fill, 'stroke' in shape && shape.stroke]));
  const isUnicode = figure.some((shape) => shape.kind === 'text' && needsUnicodeEngine(shape.text));
  const body = [
    ...[...colours].flatMap((colour) =>
      colour ? `\\definecolor{${colourName(colour)}}{HTML}{${PALETTE[colour].slice(1).toUpperCase()}}` : [],
    ),
    ...figure.map(write),
  ];
  return [
    ...(isUnicode ? UNICODE_PREAMBLE : PDF_PREAMBLE),
    '\\begin{document}',
    `\\begin{tikzpicture}[x=1pt, y=-1pt, inner sep=0pt, outer sep=0pt, font=${TEN_POINT}\\ttfamily]`,
    ...body.map((line) => `  ${line}`),
    '\\end{tikzpicture}',
    '\\end{document}\n',
  ].join('\n');
}
