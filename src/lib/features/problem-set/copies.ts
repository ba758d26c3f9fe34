/** The problem set's two copies. The students' is cut from the text, so nothing made from it can hold a solution. */
import type { Inline, PlacedFigure, Section } from '$lib/core/document/document';
import { readDocument, readSection } from '$lib/core/document/read';
import { formatArticle } from '$lib/core/document/tex/article';
import { environment } from '$lib/core/document/tex/blocks';
import { filled, textOf } from '$lib/core/document/values';
import { formatSvg } from '$lib/core/figure/svg';
import { tikzPicture } from '$lib/core/figure/tikz';
import { figureOf, VALUES } from './catalogue';
import source from './problem-set.md?raw';

export const COPIES = { problems: 'Problems', solutions: 'With solutions' } as const;
export type Copy = keyof typeof COPIES;

const FOR_THE_MARKER = /^> (?:Solution|Marking):.*\n(?:>.*\n)*\n?/gm;
const FIGURE_ROOM = { width: 330, height: 135 };

const textFor = (copy: Copy): string =>
  copy === 'problems'
    ? source.replace(FOR_THE_MARKER, '')
    : source.replace(/^# Problem set/, '# Solutions and marking guide');

export const sectionsFor = (copy: Copy): Section[] =>
  readDocument(textFor(copy)).map((section) => ({ ...section, blocks: filled(section.blocks, VALUES) }));

export const latexFor = (copy: Copy): string =>
  formatArticle(sectionsFor(copy), {
    figure: (placed) => environment('center', tikzPicture([figureOf(placed).figure], FIGURE_ROOM)),
  });

const markedUp = (inline: Inline): string => {
  const mark =
    inline.type === 'names' ? '`' : inline.type === 'strong' ? '**' : inline.type === 'formula' ? '$' : '';
  return mark + textOf([inline]) + mark;
};

/** Markdown for any editor: the values are written out, and the figures are SVG at the end of the file. */
export function markdownFor(copy: Copy): string {
  const pictures: string[] = [];
  const text = textFor(copy)
    .replace(/\{\{(\S+) (.*?)\}\}/g, (_, name: string, argument: string) => {
      const value = VALUES[name](argument);
      return typeof value === 'object' ? value.map(markedUp).join('') : `${value}`;
    })
    .replace(/^::figure .*/gm, (line) => {
      const { figure, description } = figureOf(readSection(line).blocks[0] as PlacedFigure);
      const name = `figure-${pictures.length + 1}`;
      pictures.push(`[${name}]: data:image/svg+xml;base64,${btoa(formatSvg(figure, description))}\n`);
      return `![${description}][${name}]`;
    });
  return [text.trimEnd(), '', ...pictures].join('\n');
}
