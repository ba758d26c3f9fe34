/** Escapes any text so that LaTeX prints it and never runs it as a command. */
import { normalised } from '../text/letters.ts';
import { printable } from './figure.ts';

const GREEK =
  'alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi mathit{o} pi rho varsigma sigma tau upsilon varphi chi psi omega';

/** What every TeX installation can print without a package. */
const COMMANDS: Record<string, string | undefined> = {
  ...Object.fromEntries(GREEK.split(' ').map((name, i) => [String.fromCharCode(0x3b1 + i), `$\\${name}$`])),
  ' ': '\\ ',
  '⁺': '\\textsuperscript{+}',
  '⁻': '\\textsuperscript{-}',
  '−': '$-$',
  '·': '$\\cdot$',
  '≤': '$\\le$',
  '≥': '$\\ge$',
  '∈': '$\\in$',
  '×': '$\\times$',
  '→': '$\\rightarrow$',
  '↑': '$\\uparrow$',
  ℓ: '$\\ell$',
  '✓': '$\\surd$',
  '✗': '$\\times$',
  '’': "\\textrm{'}",
  '–': '\\textrm{--}',
  '…': '\\ldots{}',
};

/** Accented letters that pdfLaTeX's default fonts can build. */
const LATIN = /[À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿĀ-ăĆćČ-ďĒēĚěĞğĪīŃńŇňŌōŒœŔŕŘřŚśŞ-šŤťŪūŮůŹźŽž]/;

/** Whether only LuaLaTeX or XeLaTeX, with a system font, can print the text. */
export const needsUnicodeEngine = (text: string): boolean =>
  [...normalised(printable(text))].some((c) => c > '~' && !COMMANDS[c] && !LATIN.test(c));

// Punctuation is written by its code in the typewriter font, which has all of ASCII. It then cannot act as a command,
// a ligature or a shorthand of the document's language.
export const texText = (text: string): string =>
  normalised(printable(text)).replace(
    /[^a-zA-Z0-9.+=()/]/gu,
    (c) => COMMANDS[c] ?? (c > '~' ? c : `\\texttt{\\symbol{${c.charCodeAt(0)}}}`),
  );
