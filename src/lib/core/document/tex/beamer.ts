/** A lecture as Beamer source. Each slide is a frame, laid out as on the page, and each step is an overlay. */
import { max, sum } from 'd3-array';
import type { Figure } from '../../figure/figure.ts';
import { indented, mergeSteps, onSteps, overlaySpecification } from '../../figure/overlays.ts';
import { engineLines, fontLines, texText } from '../../figure/tex-text.ts';
import { colourLines, tikzPicture } from '../../figure/tikz.ts';
import type { Block, Inline } from '../document.ts';
import { textOf } from '../values.ts';
import { BEAMER_STYLE } from './beamer-style.ts';
import { BLOCK_COMMANDS, environment, spaced, texBlocks, texOptions, wrapped } from './blocks.ts';
import type { Surroundings } from './blocks.ts';
import { texInlines } from './inlines.ts';

/** A part of a slide. Its `name` is one word. Lengths are in pixels of a slide that is 1280 wide. */
export type Cell = { readonly name: string; readonly height: number } & (
  { readonly figure: Figure } | { readonly blocks: readonly Block[] }
);

export interface Column {
  readonly width: number;
  readonly cells: readonly Cell[];
}

/** A slide at one step. `banner` runs across it, above the columns. */
export interface Layout {
  readonly banner?: Cell;
  readonly columns: readonly Column[];
}

export interface BeamerSlide {
  readonly id: string;
  readonly heading: readonly Inline[];
  readonly tag?: string;
  readonly chapter: string;
  readonly isTitle: boolean;
  /** Its layout at each step, with every value filled in. */
  readonly steps: readonly Layout[];
  readonly notes: readonly Block[];
}

/** The room under a frame's title, in points. */
const BODY = { width: 421, height: 201 };
const GAP = { columns: 8, cells: 4 };

/** An id is the lecturer's text, and TeX takes only some of it in a name. */
const nameOf = (id: string) => id.match(/[a-z\d]+/gi)?.join('-') ?? 'slide';

const shapeOf = ({ banner, columns }: Layout) =>
  JSON.stringify([banner?.name, columns.map(({ cells }) => cells.map(({ name }) => name))]);

/** A slide whose layout changes takes one frame for each layout. */
function framesOf(steps: readonly Layout[]): Layout[][] {
  const frames: Layout[][] = [];
  for (const [i, step] of steps.entries()) {
    if (i === 0 || shapeOf(step) !== shapeOf(steps[i - 1])) frames.push([]);
    frames[frames.length - 1].push(step);
  }
  return frames;
}

/** Shares `room` out in proportion to `sizes`, with a gap between the shares. */
const shared = (room: number, sizes: readonly number[], gap: number): number[] =>
  sizes.map((size) => Math.floor(((room - gap * (sizes.length - 1)) * size) / (sum(sizes) || 1)));

/** The text of each step. A question stays one list, whose answer appears in it, but not in a handout. */
function textOverlays(steps: readonly (readonly Block[])[], around: Surroundings): string[] {
  const written = (block: Block) =>
    texBlocks([block.type === 'question' ? { ...block, explained: undefined } : block], around).join('\n');
  const texts = steps.map((blocks) => blocks.map(written));

  function linesOf(text: string): string[] {
    const copies = steps.map((blocks, step): Block | undefined => blocks[texts[step].indexOf(text)]);
    const question = copies.find((block) => block?.type === 'question');
    if (!question) return text.split('\n');
    return texOptions(question, (tex, option) => {
      const shownAt = [...copies.keys()].filter((step) => {
        const copy = copies[step];
        return (
          copy?.type === 'question' &&
          (option === undefined ? copy.explained : copy.explained?.includes(option))
        );
      });
      return shownAt.length > 0
        ? `\\only<${overlaySpecification(shownAt, steps.length)}|handout:0>{${tex}}`
        : '';
    });
  }

  return spaced(
    mergeSteps(texts).map(({ items, shownAt }) => {
      const lines = spaced(items.map(linesOf));
      return shownAt.length === steps.length ? lines : onSteps('only', shownAt, steps.length, lines);
    }),
  );
}

class Writer {
  /** The definition of each figure, by its name. */
  readonly figures = new Map<string, string[]>();

  constructor(private readonly around: Surroundings) {}

  slide({ id, heading, tag, isTitle, steps, notes }: BeamerSlide): string[] {
    const title = texInlines(heading, true);
    const frames = framesOf(steps);
    const longest = frames.find(({ length }) => length === max(frames, (frame) => frame.length));
    const note = texBlocks(notes, this.around);
    return spaced(
      frames.map((frame, i) =>
        environment(
          'frame',
          [
            ...(isTitle ? [] : [`\\frametitle{${title}${tag ? `\\slidetag{${texText(tag)}}` : ''}}`]),
            ...this.#body(frame, id, isTitle ? wrapped(`\\bigtitle{${title}}`) : []),
            ...(frame === longest && note.length > 0 ? ['\\note{%', ...indented(note), '}'] : []),
          ],
          `[${isTitle ? 'c, plain, ' : ''}label=${nameOf(id)}${i > 0 ? `-${i + 1}` : ''}]`,
        ),
      ),
    );
  }

  /** `opening` begins the last cell. */
  #body(steps: readonly Layout[], id: string, opening: readonly string[]): string[] {
    const [{ banner, columns }] = steps;
    const heightOf = (cells: readonly Cell[]) => max(cells, ({ height }) => height) ?? 0;
    const cellsAt = (column: number, row: number) => steps.map((step) => step.columns[column].cells[row]);
    const heights = columns.map(({ cells }, column) => cells.map((_, row) => heightOf(cellsAt(column, row))));
    const banners = steps.flatMap((step) => step.banner ?? []);
    const [bannerHeight, columnHeight] = banner
      ? shared(BODY.height, [heightOf(banners), max(heights, (column) => sum(column)) ?? 0], GAP.cells)
      : [0, BODY.height];
    const widths = shared(
      BODY.width,
      columns.map((_, column) => max(steps, (step) => step.columns[column].width) ?? 0),
      GAP.columns,
    );
    const written = widths.map((width, column) =>
      shared(columnHeight, heights[column], GAP.cells).flatMap((height, row, { length }) => {
        const isLast = column === widths.length - 1 && row === length - 1;
        return this.#cell(cellsAt(column, row), id, { width, height }, isLast ? opening : []);
      }),
    );
    const inColumns = written.flatMap((lines, column) => [
      `\\column{${(widths[column] / BODY.width).toFixed(3)}\\textwidth}`,
      ...lines,
    ]);
    return [
      ...(banner ? this.#cell(banners, id, { width: BODY.width, height: bannerHeight }, []) : []),
      ...(written.length === 1 ? written[0] : environment('columns', inColumns, '[T, onlytextwidth]')),
    ];
  }

  #cell(steps: readonly Cell[], id: string, room: typeof BODY, opening: readonly string[]): string[] {
    const figures = steps.flatMap((cell) => ('figure' in cell ? [cell.figure] : []));
    if (figures.length === 0) {
      const texts = steps.map((cell) => ('blocks' in cell ? cell.blocks : []));
      const isAlone = room.width === BODY.width && room.height === BODY.height;
      const options = `${isAlone ? '[\\large]' : ''}{${room.height}pt}`;
      return environment('textbox', spaced([opening, textOverlays(texts, this.around)]), options);
    }
    const wanted = `${nameOf(id)}-${steps[0].name}`;
    let name = wanted;
    for (let copy = 2; this.figures.has(name); copy++) name = `${wanted}-${copy}`;
    this.figures.set(name, [`\\definefigure{${name}}{%`, ...tikzPicture(figures, room), '}']);
    return [`\\showfigure{${room.height}pt}{${name}}`];
  }
}

export function formatBeamer(slides: readonly BeamerSlide[], around: Surroundings = {}): string {
  const writer = new Writer(around);
  const body = spaced(
    slides.flatMap((slide, i) => [
      slide.chapter && slide.chapter !== slides[i - 1]?.chapter
        ? [`\\section{${texText(slide.chapter)}}`]
        : [],
      writer.slide(slide),
    ]),
  ).join('\n');
  const figures = spaced([...writer.figures.values()]).join('\n');
  const title = `\\title{${texText(textOf(slides.at(0)?.heading ?? []))}}`;
  const all = [title, figures, body].join('\n');
  const preamble = [
    '\\documentclass[aspectratio=169, 10pt, t]{beamer}',
    '% To see the notes beside the slides, remove the % from the next line.',
    '% \\setbeameroption{show notes on second screen}',
    ...fontLines(all),
    BLOCK_COMMANDS,
    ...colourLines(BLOCK_COMMANDS + BEAMER_STYLE + all),
    BEAMER_STYLE,
    title,
    '',
    '% The figures. Within each, \\layer<2-3>{...} is drawn on the second and third steps of its frame.',
    figures,
    '',
  ].join('\n');
  const engine = engineLines(all);
  const start = engine.length + preamble.split('\n').length + 2;
  return [
    ...engine,
    `% The slides come after the figures, from line ${start}.`,
    preamble,
    `\\begin{document}\n\n${body}\n\n\\end{document}\n`,
  ].join('\n');
}
