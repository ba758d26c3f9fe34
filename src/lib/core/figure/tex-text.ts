/** Escapes any text so that LaTeX prints it and never runs it as a command. */
import { normalised } from '../text/letters.ts';
import { printable } from './figure.ts';
import { MATH_SYMBOLS, onTheLine, pairs, SUBSCRIPTS, SUPERSCRIPTS } from './tex-symbols.ts';

// A bracket or star is put in braces, since a command before it could take it for an option.
const ESCAPES = pairs(String.raw`
  # \#  $ \$  % \%  & \&  _ \_  { \{  } \}  \ \textbackslash{}  ^ \textasciicircum{}  ~ \textasciitilde{}  [ {[}  ] {]}
  * {*}  < \textless{}  > \textgreater{}  | \textbar{}  " \symbol{34}  ${'`'} \textasciigrave{}`);

/** The characters beyond ASCII that pdfLaTeX reads by itself, given the fonts of `fontLines`. */
const IN_THE_FONTS = /[¡-«®-±´-¶º-ÖØ-öø-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žǍ-ǔǦ-ǫȘ-țẞ‐-—‘-‚“-„†-•…‰‹›€№™␣]/;

/** LaTeX's accents, by the combining mark that each stands for. */
const ACCENTS = new Map(
  [...'\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331'].map(
    (mark, i) => [mark, '`\'^~=u."rHvdckb'[i]],
  ),
);

/** Something that TeX could misread, or might not know. Two of `-`, `,` or `'` would be joined into another sign. */
const SPECIAL = new RegExp(
  `[${SUPERSCRIPTS}]+|[${SUBSCRIPTS}]+|([-,'])(?=\\1)|(?<=^| ) |[^a-zA-Z0-9 .,:;!?'()/+=@-]`,
  'gu',
);

/** A letter that is built from one in the fonts and an accent, such as ễ. */
function accented(letter: string): string | undefined {
  const parts = letter.normalize('NFD');
  const [base, accent] = [parts.slice(0, -1).normalize(), ACCENTS.get(parts.slice(-1))];
  const isKnown = base.length === 1 && (/[a-z]/i.test(base) || IN_THE_FONTS.test(base));
  if (accent && isKnown) return `\\${accent}{${base}}`;
  // The dot of ệ comes first among its marks, but TeX can put only that one on last.
  const rest = parts.replace('\u0323', '').normalize();
  return parts.includes('\u0323') && IN_THE_FONTS.test(rest) && rest.length === 1
    ? `\\d{${rest}}`
    : undefined;
}

function spelled(special: string): string {
  if (special === ' ') return '\\ ';
  if (/[-,']/.test(special)) return `${special}{}`;
  if (SUPERSCRIPTS.includes(special[0])) return `\\textsuperscript{${onTheLine(special)}}`;
  if (SUBSCRIPTS.includes(special[0])) return `\\textsubscript{${onTheLine(special)}}`;
  if (IN_THE_FONTS.test(special)) return special;
  if (MATH_SYMBOLS.has(special)) return `\\ensuremath{${MATH_SYMBOLS.get(special)}}`;
  return ESCAPES.get(special) ?? accented(special) ?? special;
}

/** Marks that take no room, such as a soft hyphen. */
const UNSEEN = /[\u00ad\u200b\u2060\ufeff]|\ufe0f/g;

export const texText = (text: string): string =>
  normalised(printable(text.replace(UNSEEN, ''))).replace(SPECIAL, spelled);

/** The characters in some LaTeX that only LuaLaTeX or XeLaTeX, with a system font, can print. */
const foreignTo = (tex: string): string[] =>
  [...new Set(tex.match(/[^\0-~]/gu))].filter((character) => !IN_THE_FONTS.test(character));

/** The comment that opens a file whose text is `tex`, and names its engine. */
export const engineLines = (tex: string): string[] =>
  foreignTo(tex).length === 0
    ? ['% Compile with pdflatex.']
    : [
        '% !TeX program = lualatex',
        '% Compile with lualatex or xelatex. Some letters here are beyond pdflatex, which prints their codes instead.',
        '% If DejaVu lacks a letter, name another font below.',
      ];

/** The lines of a preamble that let `tex` be printed. */
export function fontLines(tex: string): string[] {
  const fonts = ['\\usepackage[T1]{fontenc}', '\\usepackage{lmodern}'];
  const symbols = '\\usepackage{amsmath,amssymb}';
  const codes = foreignTo(tex).map((character) =>
    (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0'),
  );
  if (codes.length === 0) return [...fonts, symbols];
  return [
    symbols,
    '\\usepackage{iftex}',
    '\\iftutex',
    '  \\usepackage[no-math]{fontspec}',
    '  \\setmainfont{DejaVu Serif}[Scale=0.87]',
    '  \\setsansfont{DejaVu Sans}[Scale=0.87]',
    '  \\setmonofont{DejaVu Sans Mono}[Scale=0.87]',
    '\\else',
    ...fonts.map((line) => `  ${line}`),
    ...codes.map((code) => `  \\DeclareUnicodeCharacter{${code}}{\\textsuperscript{U+${code}}}`),
    '\\fi',
  ];
}
