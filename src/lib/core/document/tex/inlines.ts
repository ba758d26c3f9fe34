/** Running text as LaTeX. */
import { texText } from '../../figure/tex-text.ts';
import { listed } from '../../prose.ts';
import { spell, visible } from '../../words/dictionary.ts';
import type { Inline } from '../document.ts';
import { texMaths } from './formula.ts';

/** More names than this end in "and 5 more". */
const MOST_NAMES = 12;

/** In code, a quotation mark stays straight. */
export const texCode = (code: string): string => code.split("'").map(texText).join('\\textquotesingle{}');

/** Straight quotation marks would all be printed as closing ones. */
const curled = (text: string) => text.replace(/(^|[\s(])"(?=\S)/g, '$1“').replaceAll('"', '”');

/** Whatever TeX could misread is percent-encoded, which leaves the address the same. */
const texAddress = (href: string) =>
  href
    .replace(/[^\w:/?#&=%.,;+@!()*-]/gu, (character) =>
      [...new TextEncoder().encode(character)]
        .map((byte) => `%${byte.toString(16).padStart(2, '0')}`)
        .join(''),
    )
    .replace(/[#%&]/g, '\\$&');

function texFormula(formula: string, isDisplayed = false): string {
  const maths = texMaths(formula);
  if (maths === undefined) return `\\unknownformula{${texCode(formula.trim())}}`;
  if (!maths.trim()) return '';
  return isDisplayed ? `\\[ ${maths} \\]` : `$${maths}$`;
}

function texInline(inline: Inline, isOneLine: boolean): string {
  const inner = (inlines: readonly Inline[]) => texInlines(inlines, true);
  switch (inline.type) {
    case 'text':
    case 'term':
      // The space that parts this text from what comes before is an ordinary one.
      return texText(curled(inline.text).replace(/\s+/g, ' ')).replace(/^\\ /, ' ');
    case 'code':
      return `\\texttt{${texCode(inline.text)}}`;
    case 'strong':
      return `\\textbf{${inner(inline.inlines)}}`;
    case 'emphasis':
      return `\\emph{${inner(inline.inlines)}}`;
    case 'link':
      // A link within the site leads nowhere from a PDF.
      return inline.href.startsWith('#')
        ? inner(inline.inlines)
        : `\\href{${texAddress(inline.href)}}{${inner(inline.inlines)}}`;
    case 'break':
      return isOneLine ? ' ' : '\\leavevmode\\newline{}';
    case 'formula':
      return texFormula(inline.tex, inline.isDisplayed && !isOneLine);
    case 'names': {
      const { named, dictionary } = inline;
      const names =
        'symbols' in named
          ? named.symbols.map((symbol) => visible(dictionary.symbols[symbol]))
          : named.words.map((word) => spell(dictionary, dictionary.words[word]));
      return listed(
        names.map((name) => `\\letters{${texCode(name)}}`),
        MOST_NAMES,
      );
    }
    case 'value':
      return `\\mistake{${texText(`{{${inline.name}}} has no value here.`)}}`;
    case 'mistake':
      return `\\mistake{${texText(inline.message)}}`;
  }
}

/** `isOneLine` is for a title or a table's cell, where neither a break nor a displayed formula may stand. */
export const texInlines = (inlines: readonly Inline[], isOneLine = false): string =>
  inlines.map((inline) => texInline(inline, isOneLine)).join('');

/** The commands that `texInlines` uses. */
export const INLINE_COMMANDS = String.raw`% Letters and words of the dictionary.
\DeclareRobustCommand{\letters}[1]{{\upshape\ttfamily\bfseries #1}}
% A formula that uses more than plain mathematics is shown as it was typed.
\DeclareRobustCommand{\unknownformula}[1]{\textcolor{hangman-fault}{\texttt{#1}}}
\DeclareRobustCommand{\mistake}[1]{\textcolor{hangman-fault}{\textsf{#1}}}`;
