// tests/outside gives the same writers' output to pdflatex.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInlines, readSection } from '../../../src/lib/core/document/read.ts';
import { textAtEachStep } from '../../../src/lib/core/document/steps.ts';
import { formatBeamer } from '../../../src/lib/core/document/tex/beamer.ts';
import { texBlocks } from '../../../src/lib/core/document/tex/blocks.ts';
import { texMaths } from '../../../src/lib/core/document/tex/formula.ts';
import { texInlines } from '../../../src/lib/core/document/tex/inlines.ts';
import { filledInlines } from '../../../src/lib/core/document/values.ts';
import { mergeSteps, overlaySpecification } from '../../../src/lib/core/figure/overlays.ts';

test.each([
  ['γ ≥ d − 1', '\\gamma \\ge d - 1'],
  ['¬x∨y′', "\\neg x\\vee y'"],
  ['v⁺ 10⁻³ x₁₂', 'v^{+} 10^{-3} x_{12}'],
  ['x^1^2', 'x^{1}{}^{2}'],
  ['\\frac12 \\sqrt [3]x', '\\frac{1}{2} \\sqrt[{3}]{x}'],
  ['\\R \\lt ℕ', '\\mathbb{R} < \\mathbb{N}'],
  ['\\text{5\\% of Łódź}é', '\\text{5\\% of Łódź}\\text{é}'],
  ['a\\\\[2pt]b', '\\begin{gathered}[c]a \\\\ b\\end{gathered}'],
])('the formula %s is written %s', (formula, tex) => expect(texMaths(formula)).toBe(tex));

test.each([
  ...String.raw`\input{x} \write18{x} \def\x{1} \catcode1=0 ^^5cinput \csname \text{\input{x}} \begin{document}\end{document}
    \begin{array}{@{\input}}\end{array} \textcolor{\input}{x} x}{ {x x% #1 a&b $ \left( x^ x\limits \href{a}{b} \ ${''}`
    .trim()
    .split(/\s+/),
  `${'\\sqrt[3]{'.repeat(20)}x${'}'.repeat(20)}`,
])('the formula %s does not pass', (formula) => expect(texMaths(formula)).toBeUndefined());

test('prose stays readable, and what is not mathematics is shown as typed', () => {
  const written = (markdown) => texInlines(readInlines(markdown));
  expect(written('It is **50%**, isn\'t it? "Yes" & $x$.')).toBe(
    "It is \\textbf{50\\%}, isn't it? “Yes” \\& $x$.",
  );
  expect(written('$\\input{x}$')).toBe('\\unknownformula{\\textbackslash{}input\\{x\\}}');
  expect(written('[a](https://example.org/%7D}#b)')).toBe('\\href{https://example.org/\\%7D\\%7d\\#b}{a}');
});

test('a value in a formula may take an argument', () => {
  const inlines = filledInlines(readInlines('${{twice 4}} + {{ab + c}}$'), { twice: (n) => 2 * Number(n) });
  expect(texInlines(inlines)).toBe('${8} + {{ab + c}}$');
});

test('a question that has not been answered holds no answer', () => {
  const { blocks } = readSection('- [ ] one\n  - tempting\n- [x] two\n  - because');
  expect(texBlocks(blocks).join('\n')).not.toMatch(/tempting|because|correct|Right/);
});

test('each step can be read back from the merged steps', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.nat(6))), (steps) => {
      const runs = mergeSteps(steps);
      const read = steps.map((_, step) =>
        runs.flatMap((run) => (run.shownAt.includes(step) ? run.items : [])),
      );
      expect(read).toEqual(steps);
    }),
  );
  expect(mergeSteps([[...'abc'], [...'abcd'], [...'cde']])).toEqual([
    { items: ['a', 'b'], shownAt: [0, 1] },
    { items: ['c'], shownAt: [0, 1, 2] },
    { items: ['d'], shownAt: [1, 2] },
    { items: ['e'], shownAt: [2] },
  ]);
  expect(overlaySpecification([0, 1, 2, 4, 6], 7)).toBe('1-3,5,7-');
});

test('a frame writes its text once, and shows it at its steps', () => {
  const { title, blocks, notes } = readSection(
    '# Title\n\nFirst.\n\n::step clear\n\nWhich?\n\n- [ ] No\n  - Tempting.\n- [x] Yes\n\n<!-- Pause. -->',
  );
  const steps = textAtEachStep(blocks).map((shown) => ({
    columns: [{ width: 1, cells: [{ name: 'text', height: 1, blocks: shown }] }],
  }));
  const tex = formatBeamer([{ id: 'one', heading: title, chapter: '', isTitle: false, steps, notes }]);
  const frame = tex.slice(tex.indexOf('\\begin{frame}')).replace(/\s+/g, ' ');
  expect(frame).toContain('\\only<1|handout:0>{% First. }% \\only<2->{% Which? \\begin{itemize}');
  expect(frame).toContain('No \\only<4-|handout:0>{\\reason{Wrong}{Tempting.}}');
  expect(frame).toContain('\\item[\\only<3-|handout:0>{\\correct}\\option{B}] Yes');
  expect(frame).toContain('\\note{% Pause. }');
});
