/** The blocks of a document, with their values filled in, as lines of LaTeX for an article or for Beamer. */
import { max, range } from 'd3-array';
import { indented } from '../../figure/overlays.ts';
import { texText } from '../../figure/tex-text.ts';
import { BOX_HEADINGS, letterOf } from '../document.ts';
import type { Block, Box, Inline, PlacedFigure, Question } from '../document.ts';
import { textOf } from '../values.ts';
import { INLINE_COMMANDS, texCode, texInlines } from './inlines.ts';

/** What the blocks alone cannot say. */
export interface Surroundings {
  /** The lines of a figure. Without this, figures are left out. */
  readonly figure?: (figure: PlacedFigure) => readonly string[];
  /** The file that holds a picture, by its `data:` address. Without one, its description is printed. */
  readonly files?: ReadonlyMap<string, string>;
}

/** Beamer nests lists no deeper than this. */
const DEEPEST = 3;
/** A table's column wraps if some cell has more characters than this. */
const WIDEST_UNWRAPPED = 18;
const LINE_LENGTH = 100;

/** Breaks a line at spaces, for the sake of whoever edits the source. The space of `\ ` is part of a command. */
export function wrapped(line: string): string[] {
  const lines: string[] = [];
  for (const word of line.trim().split(/(?<!\\) +/)) {
    const last = lines.at(-1);
    if (last && last.length + word.length < LINE_LENGTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

export const environment = (name: string, lines: readonly string[], options = ''): string[] => [
  `\\begin{${name}}${options}`,
  ...indented(lines),
  `\\end{${name}}`,
];

/** Groups of lines, with an empty line between them. */
export const spaced = (groups: readonly (readonly string[])[]): string[] =>
  groups.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ['', ...lines] : lines));

function table(rows: readonly (readonly (readonly Inline[])[])[]): string[] {
  const columns = range(rows[0].length).map((column) =>
    (max(rows, (row) => textOf(row[column] ?? []).length) ?? 0) > WIDEST_UNWRAPPED ? 'L' : 'l',
  );
  const [header, ...body] = rows.map((row, r) => {
    const cells = row.map((inlines) => texInlines(r === 0 ? [{ type: 'strong', inlines }] : inlines, true));
    return wrapped(`${cells.join(' & ')} \\\\`);
  });
  const lines = ['\\toprule', ...header, '\\midrule', ...body.flat(), '\\bottomrule'];
  return columns.includes('L')
    ? ['\\noindent', ...environment('tabularx', lines, `{\\linewidth}{@{}${columns.join('')}@{}}`)]
    : [
        '\\noindent\\fitwidth{%',
        ...indented(environment('tabular', lines, `{@{}${columns.join('')}@{}}`)),
        '}',
      ];
}

function code(text: string): string[] {
  const lines = text.replaceAll('\t', '  ').split('\n');
  return environment(
    'code',
    lines.flatMap((line) => wrapped(`\\mbox{}${texCode(line)}\\par`)),
  );
}

/** `marked` writes what is shown only once the answer is out: the mark on a right option, or one option's reason. */
export function texOptions(
  { options }: Question,
  marked: (tex: string, reasonOf?: number) => string,
): string[] {
  const items = options.flatMap(({ inlines, isRight, why }, i) => {
    const reason = marked(`\\reason{${isRight ? 'Right' : 'Wrong'}}{${texInlines(why, true)}}`, i);
    return [
      ...wrapped(
        `\\item[${isRight ? marked('\\correct') : ''}\\option{${letterOf(i)}}] ${texInlines(inlines)}`,
      ),
      ...(reason ? indented(wrapped(reason)) : []),
    ];
  });
  return environment('itemize', items);
}

function box({ kind, tag, blocks }: Box, around: Surroundings, depth: number): string[] {
  const heading = texText(BOX_HEADINGS[kind] ?? tag ?? '');
  const lines = texBlocks(blocks, around, depth + 1);
  if (kind === 'aside') return environment('aside', lines);
  // One box in another would need more room than a slide has.
  return depth > 0 ? [`\\textbf{${heading}}`, ...lines] : environment('callout', lines, `{${heading}}`);
}

function list({ start, items }: Block & { type: 'list' }, around: Surroundings, depth: number): string[] {
  const bodies = items.map((item) => texBlocks(item, around, depth + 1));
  if (depth >= DEEPEST)
    return spaced(bodies.map((lines, i) => [start === undefined ? '•' : `${start + i}.`, ...lines]));
  const lines = bodies.flatMap(([first = '', ...rest], i) => {
    // LaTeX would count a nested list in letters, which the text may not expect.
    const isCounted = start === undefined || (start === 1 && depth === 0);
    return [`\\item${isCounted ? '' : `[${start + i}.]`} ${first}`, ...indented(rest)];
  });
  return environment(start === undefined ? 'itemize' : 'enumerate', lines);
}

function texBlock(block: Block, around: Surroundings, depth: number): readonly string[] {
  switch (block.type) {
    case 'paragraph':
      return wrapped(texInlines(block.inlines));
    case 'heading':
      return wrapped(`\\heading{${texInlines(block.inlines, true)}}`);
    case 'list':
      return list(block, around, depth);
    case 'code':
      return code(block.text);
    case 'table':
      return table(block.rows);
    case 'picture': {
      const file = around.files?.get(block.data);
      return file ? [`\\photo{${file}}`] : wrapped(`\\mistake{${texText(`Picture: ${block.description}`)}}`);
    }
    case 'box':
      return box(block, around, depth);
    case 'question': {
      const { explained } = block;
      return texOptions(block, (tex, option) =>
        explained && (option === undefined || explained.includes(option)) ? tex : '',
      );
    }
    case 'figure':
      return around.figure?.(block) ?? [];
    case 'mistake':
      return wrapped(texInlines([block]));
    case 'step':
      return [];
  }
}

export const texBlocks = (blocks: readonly Block[], around: Surroundings = {}, depth = 0): string[] =>
  spaced(blocks.map((block) => texBlock(block, around, depth)));

/** The packages and commands that `texBlocks` uses. Each class of document also defines the environment `callout`. */
export const BLOCK_COMMANDS = String.raw`\usepackage{array,booktabs,tabularx,tikz}
${INLINE_COMMANDS}
% \scaled{0.9} makes the type that much smaller than the type around it.
\makeatletter
\newcommand{\scaled}[1]{\fontsize{#1\dimexpr\f@size pt\relax}{#1\baselineskip}\selectfont}
\makeatother
\newcommand{\heading}[1]{\par{\scaled{1.1}\bfseries #1\par}\nopagebreak}
\newenvironment{aside}{\par\scaled{0.85}\color{hangman-muted}}{\par}
\newenvironment{code}{\par\medskip\scaled{0.9}\ttfamily\raggedright\parskip=0pt}{\par}
\newcolumntype{L}{>{\raggedright\arraybackslash}X}
\newsavebox{\widebox}
\newcommand{\fitwidth}[1]{\sbox{\widebox}{#1}%
  \ifdim\wd\widebox>\linewidth\resizebox{\linewidth}{!}{\usebox{\widebox}}\else\usebox{\widebox}\fi}
\newcommand{\photo}[1]{\includegraphics[width=\linewidth, height=0.72\textheight, keepaspectratio]{#1}}
% The options of a question.
\newcommand{\option}[1]{\textbf{#1}}
\newcommand{\correct}{\llap{$\checkmark$\,}}
\newcommand{\reason}[2]{\par{\scaled{0.9}\color{hangman-muted}\textbf{#1.} #2\par}}`;
