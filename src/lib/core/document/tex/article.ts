/** A document as a LaTeX article. */
import { engineLines, fontLines } from '../../figure/tex-text.ts';
import { colourLines } from '../../figure/tikz.ts';
import type { Section } from '../document.ts';
import { BLOCK_COMMANDS, spaced, texBlocks, wrapped, type Surroundings } from './blocks.ts';
import { texInlines } from './inlines.ts';

const PAGE = String.raw`\usepackage[margin=25mm]{geometry}
\usepackage{parskip}
\usepackage[hidelinks, bookmarks=false]{hyperref}
\setlength{\emergencystretch}{3em}
\newenvironment{callout}[1]{%
  \list{}{\leftmargin=1.5em\topsep=1ex}\item\relax\ifx\relax#1\relax\else\textsf{\textbf{#1}}\par\nopagebreak\fi}{\endlist}`;

/** The first section gives the title and the text under it. Every value must have been filled in. */
export function formatArticle(
  sections: readonly Pick<Section, 'title' | 'blocks'>[],
  around: Surroundings = {},
): string {
  const body = spaced(
    sections.flatMap(({ title, blocks }, i) => [
      wrapped(
        i === 0
          ? `{\\LARGE\\bfseries ${texInlines(title, true)}\\par}`
          : `\\section*{${texInlines(title, true)}}`,
      ),
      texBlocks(blocks, around),
    ]),
  ).join('\n');
  return [
    ...engineLines(body),
    '\\documentclass[11pt, a4paper]{article}',
    ...fontLines(body),
    BLOCK_COMMANDS,
    ...colourLines(BLOCK_COMMANDS + body),
    PAGE,
    `\n\\begin{document}\n\n${body}\n\n\\end{document}\n`,
  ].join('\n');
}
