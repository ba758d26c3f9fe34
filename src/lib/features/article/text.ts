/** article.md, with its sections and figures numbered. */
import type { Block, Box, Section } from '$lib/core/document/document';
import { readDocument } from '$lib/core/document/read';
import { textOf } from '$lib/core/document/values';
import markdown from './article.md?raw';

export interface NumberedFigure {
  /** Its name after `::figure`. */
  readonly name: string;
  /** Its section's id and its letter, as in `mirror/a`. Embed codes hold this, so it must never change. */
  readonly id: string;
  /** Its section's number, with a letter if that section has several figures. */
  readonly number: string;
  /** Its section's title. */
  readonly title: string;
}

export interface NumberedSection {
  readonly id: string;
  readonly number: number;
  readonly title: string;
  readonly body: readonly Block[];
  readonly figures: readonly NumberedFigure[];
  /** The question with which readers test themselves. */
  readonly question: readonly Block[];
  readonly answer: readonly Block[];
}

const isBox = (block: Block, kind: Box['kind']): block is Box => block.type === 'box' && block.kind === kind;

function numbered({ id, title: heading, blocks }: Section, number: number): NumberedSection {
  const title = textOf(heading);
  const inBox = (kind: Box['kind']) => blocks.flatMap((block) => (isBox(block, kind) ? block.blocks : []));
  const figures = blocks
    .filter((block) => block.type === 'figure')
    .map(({ name }, i, all) => {
      const letter = String.fromCharCode('a'.charCodeAt(0) + i);
      return { name, title, id: `${id}/${letter}`, number: `${number}${all.length > 1 ? letter : ''}` };
    });
  const body = blocks.filter((block) => !isBox(block, 'check') && !isBox(block, 'answer'));
  return { id, number, title, body, figures, question: inBox('check'), answer: inBox('answer') };
}

const [opening, ...sections] = readDocument(markdown);

export const OPENING = opening;
export const TITLE = textOf(opening.title);
export const SECTIONS = sections.map((section, i) => numbered(section, i + 1));
export const FIGURES = SECTIONS.flatMap(({ figures }) => figures);

/** A section's id stands for its first figure. */
export const figureWithId = (id: string): NumberedFigure | undefined =>
  FIGURES.find((figure) => figure.id === id || figure.id === `${id}/a`);
