// Figures and documents, through the real pdflatex.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/lib/core/document/read.ts';
import { formatArticle } from '../../src/lib/core/document/tex/article.ts';
import * as known from '../../src/lib/core/document/tex/formula-commands.ts';
import { texMaths } from '../../src/lib/core/document/tex/formula.ts';
import { pageOf } from '../../src/lib/core/figure/figure.ts';
import { MATH_SYMBOLS } from '../../src/lib/core/figure/tex-symbols.ts';
import { formatTikz } from '../../src/lib/core/figure/tikz.ts';
import { tilesFigure } from '../../src/lib/core/figure/tiles.ts';
import { AWKWARD_DOCUMENT, AWKWARD_LABELS } from '../fixtures/awkward-text.ts';
import { pdflatex } from './pdflatex.ts';

const rowsOf = (texts) => tilesFigure(texts.map((text) => ({ tiles: [{ text }] })));
const withFormulas = (formulas) =>
  formatArticle([
    {
      title: [],
      blocks: formulas.map((tex) => ({ type: 'paragraph', inlines: [{ type: 'formula', tex }] })),
    },
  ]);

test('a figure is one page, on which each label reads as it was typed', () => {
  const tex = formatTikz(rowsOf([...AWKWARD_LABELS, '¬x ∨ y₁ ∧ z⁺']));
  expect(tex).toMatch(/^% Compile with pdflatex/);
  const { pages, text } = pdflatex(tex);
  expect(pages).toHaveLength(1);
  for (const label of AWKWARD_LABELS) expect(text).toContain(label);
});

test('pdflatex sets every character that is said to need no other engine', () => {
  const characters = Array.from({ length: 0x2800 }, (_, i) => String.fromCharCode(0x20 + i));
  const simple = characters.filter((one) => !formatTikz(rowsOf([one])).includes('lualatex'));
  expect(simple).toEqual(expect.arrayContaining([...'ŁąđșễệΓ∧≥']));
  const figure = rowsOf([simple.join(''), 'a']);
  expect(pageOf(figure).width).toBeGreaterThan(8000);
  expect(pdflatex(formatTikz(figure)).pages).toHaveLength(1);
});

test('a script that needs another engine is printed as its codes', () => {
  expect(pdflatex(formatTikz(rowsOf(['ж', '😀']))).text).toMatch(/U\+0436.*U\+1F600/);
});

test('a document’s text stays text, and a formula that is more than mathematics is shown as typed', () => {
  const { text } = pdflatex(formatArticle(readDocument(AWKWARD_DOCUMENT)));
  for (const typed of [
    '100% of #1 & more_',
    '\\end{document}',
    '\\input{nowhere}',
    '\\def\\x{1}',
    'Łódź',
    'The end.',
  ])
    expect(text).toContain(typed);
});

test('LaTeX knows every command that a formula may use', () => {
  const formulas = [
    ...[...known.SYMBOLS, ...MATH_SYMBOLS.keys(), ...known.ALIASES.keys()].map((symbol) => `${symbol} A`),
    ...[...known.ONE_ARGUMENT, ...known.TWO_ARGUMENTS, ...known.TEXT].map((command) => `${command}{A}{B}`),
    ...[...known.OPERATORS].map((operator) => `${operator}\\limits_i`),
    ...[...known.DELIMITERS].map((delimiter) => `\\left${delimiter} x \\right${delimiter} \\big${delimiter}`),
    ...[...known.SIZES].map((size) => `${size}(`),
    ...[...known.COLOURS].map((colour) => `\\textcolor{${colour}}{x}`),
    ...[...known.ENVIRONMENTS].map(
      ([name, most]) => `\\begin{${name}}${'x&'.repeat(most - 1)}y\\end{${name}}`,
    ),
  ];
  expect(formulas.filter((formula) => !texMaths(formula))).toEqual([]);
  expect(pdflatex(withFormulas(formulas)).pages.length).toBeGreaterThan(1);
});

test('no formula that passes can stop the file', () => {
  const oneOf = (...sets) => fc.constantFrom(...sets.flatMap((set) => [...set]));
  const { formula } = fc.letrec((tie) => {
    const [part, small] = [tie('formula'), { maxDepth: 3 }];
    const around = (before, after) => fc.tuple(before, part).map(([open, tex]) => `${open}${tex}${after}`);
    const piece = fc.oneof(
      small,
      oneOf("x1'^_[]<*~ ⁺₂′é", ['x^2', 'y_1', '\\\\', '&', '\\limits', '\\sum', '\\hat x']),
      oneOf(known.SYMBOLS).map((symbol) => `${symbol} `),
      around(fc.constantFrom('{', '^{', '_{', '\\sqrt{', '\\sqrt[n]{', '\\textcolor{red}{'), '}'),
      around(
        oneOf(known.ONE_ARGUMENT).map((command) => `${command}{`),
        '}',
      ),
      around(
        oneOf(known.TWO_ARGUMENTS).map((command) => `${command} a{`),
        '}',
      ),
      around(fc.constant('\\left('), '\\right.'),
      oneOf(known.ENVIRONMENTS.keys()).chain((name) =>
        around(fc.constant(`\\begin{${name}}`), `\\end{${name}}`),
      ),
    );
    return { formula: fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join('')) };
  });
  const passed = fc.sample(formula, { numRuns: 4000, seed: 1 }).filter((tex) => texMaths(tex));
  expect(passed.length).toBeGreaterThan(1000);
  const hard = ['{\\hat x^1}^2', "x_1'^2'", '\\begin{aligned}[a]\\\\[b]\\\\*\\end{aligned}', '[a]\\\\b'];
  expect(pdflatex(withFormulas([...hard, ...passed])).pages.length).toBeGreaterThan(1);
});
