import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../src/lib/core/input-error.ts';
import { stringsOver, wordsOf } from '../words-of.ts';

const misread = (name) => readFileSync(`tests/fixtures/misread/${name}`, 'utf8');
const same = (text) => text;
const each = (change) => (text) => text.split('\n').map(change).join('\n');
const around =
  (before, after = '') =>
  (text) =>
    before + text + after;
const spelled = (from, to) => (text) => text.replaceAll(from, () => to);

/**
 * Takes one habit from each group, in order. A group lists the habits that must be read, and then those that may be
 * refused instead.
 */
function expectSameOrRefused(notation, instances, groups) {
  const mixes = (isPlain) =>
    fc.tuple(
      ...groups.map(([plain, odd]) =>
        fc.oneof(fc.constant(same), fc.constantFrom(...plain, ...(isPlain ? [] : odd))),
      ),
    );
  const check = (isPlain) => (clean, habits) => {
    const text = habits.reduce((text, habit) => habit(text), clean);
    const read = (text) => [1, 2, 3, 4].map((k) => wordsOf(notation, text, k));
    let words;
    try {
      words = read(text);
    } catch (error) {
      if (isPlain || !(error instanceof InputError))
        throw new Error(`${text}\n${error.message}`, { cause: error });
      expect(error.message, text).toMatch(/^Line \d+/);
      return;
    }
    expect(words, text).toEqual(read(clean));
  };
  for (const isPlain of [true, false])
    fc.assert(fc.property(fc.constantFrom(...instances), mixes(isPlain), check(isPlain)), { numRuns: 150 });
  // Each odd habit also alone, where no other can cause a refusal that hides it.
  for (const habit of groups.flat(2)) for (const clean of instances) check(false)(clean, [habit]);
}

const DOCUMENT = [
  [
    [
      '# Homework 3\n',
      'Exercise 2:\n',
      '**My language**\n\n',
      'Homework\n========\n',
      '% by Nora\n',
      '/* two\nlines */\n',
    ].map((title) => around(title)),
    ['Homework 3\n', 'Strings that end in abb\n\n', 'Q1\n'].map((title) => around(title)),
  ],
  [
    [around('```text\n', '\n```'), around('\uFEFF', '\n\n'), spelled('\n', '\r\n'), spelled(' ', '\u00A0')],
    [
      (text) => JSON.stringify({ language: text }),
      (text) => JSON.stringify(text.split('\n')),
      around('<?xml version="1.0"?>\n<structure>', '</structure>'),
      around('<p>', '</p>'),
      around('\\begin{align*}\n', '\n\\end{align*}'),
    ],
  ],
];
const remarks = (texts) => texts.map((remark) => each(around('', remark)));
const COMMENTS = remarks([' # the usual one', '  #comment', ' // why']);
const REMARKS = remarks([
  ' % the usual one',
  ' -- base case',
  ' (base case)',
  '   (1)',
  ',',
  '.',
  ';',
  ' \\\\',
]);
const bullets = (marks) => marks.map((mark) => each((line, i) => `${mark.replace('1', i + 1)}${line}`));

test('an expression is read the same, or refused, however it is written', () => {
  expectSameOrRefused(
    'expression',
    ['(a|b)*abb', '(ε|0)1*|10', 'a(b|ε)(a|b)'],
    [
      [
        ['λ', 'Λ', 'ϵ', '𝜀', '()', '\\varepsilon '].map((sign) => spelled('ε', sign)),
        ['e', 'eps', 'epsilon', '∈', '€', '""', "''", 'nil'].map((sign) => spelled('ε', sign)),
      ],
      [
        [' | ', ' ∪ ', ' + ', ' \\mid ', ' \\cup '].map((sign) => spelled('|', sign)),
        [' U ', ' or ', ' ∨ ', ', '].map((sign) => spelled('|', sign)),
      ],
      [
        [
          around('/', '/'),
          around('/^', '$/g'),
          around('"', '"'),
          around('“', '”'),
          around('‘', '’'),
          around("r'", "'"),
          around('$', '$'),
          around('`', '`'),
        ],
        [
          around('/', '/i'),
          around('"'),
          around('re.compile("', '")'),
          around('L(', ')'),
          around('«', '»'),
          around('{', '}'),
        ],
      ],
      [
        ['L = ', 'L=', 'L(G) = ', 'r₁ = ', 'L_1 := ', 'Regular expression: '].map((name) => around(name)),
        ['regex=', 'Answer ', 'L → ', 'L is '].map((name) => around(name)),
      ],
      [
        COMMENTS,
        [
          ...remarks([
            ' % the usual one',
            ' -- why',
            ' (base case)',
            ' ends in abb',
            ',',
            ';',
            '   (1)',
            '<br>',
          ]),
        ],
      ],
      [bullets(['• ', '1) ', '* ']), bullets(['1. ', '- ', '(a) ', '> '])],
      ...DOCUMENT,
    ],
  );
});

test('a grammar is read the same, or refused, however it is written', () => {
  expectSameOrRefused(
    'grammar',
    ['S -> aSb | ε', 'S -> 0T | ε\nT -> S1 | 1', 'S -> AB\nA -> ε | aA\nB -> b'],
    [
      [
        ['λ', 'Λ', '^', '𝜀', 'eps', 'Epsilon', '\\varepsilon', '""'].map((sign) => spelled('ε', sign)),
        ['e', '∈', '€', '#', '$', '@', '&', '_', 'null', 'NIL', '<empty>', '\\e', '&epsilon;'].map((sign) =>
          spelled('ε', sign),
        ),
      ],
      [
        [spelled(' | ', '|'), spelled('|', '\\mid')],
        [' / ', ' or ', ', '].map((sign) => spelled(' | ', sign)),
      ],
      [
        ['→', '::=', '\\to', '⟶', '=>'].map((sign) => spelled('->', sign)),
        ['&\\to', '-&gt;'].map((sign) => spelled('->', sign)),
      ],
      [
        [each(around('$', '$')), each(around('`', '`'))],
        [around('P = {', '}'), around('L(G) = '), around('G = (V, Σ, P, S)\n'), each(around('\\(', '\\)'))],
      ],
      [COMMENTS, REMARKS],
      [bullets(['1. ', '1) ', '(1) ', '- ', '* ', '• ']), bullets(['R1: ', '1 '])],
      ...DOCUMENT,
    ],
  );
});

test('a machine is read the same, or refused, however it is written', () => {
  const odd =
    'input: a b\nstart: p\naccept: f\nblank: _\np a -> q a R\nq a -> p a R\np b -> p b R\nq b -> q b R\nq _ -> f _ S';
  expect(wordsOf('turing', odd, 2)).toEqual(stringsOver('ab', 2).filter((word) => word[0] !== word[1]));
  const transitions = (form) => (text) => text.replace(/(\w) (\w) -> (\w) (\w) (\w)/g, form);
  expectSameOrRefused(
    'turing',
    [odd],
    [
      [
        [
          transitions('δ($1, $2) = ($3, $4, $5)'),
          transitions('$1,$2,$3,$4,$5'),
          transitions('$1 ‘$2’ → $3 ‘$4’ $5'),
          transitions('\\delta($1,$2) = ($3,$4,$5)'),
        ],
        [
          transitions('[$1, $2, $3, $4, $5]'),
          transitions('$1 & $2 & $3 & $4 & $5'),
          transitions('<$1,$2,$3,$4,$5>'),
        ],
      ],
      [
        ['Σ = {a, b}', 'Σ = {a, b}.', '\\Sigma = \\{a, b\\}', 'input: [a, b]', 'input: ab'].map((line) =>
          spelled('input: a b', line),
        ),
        ['input: a and b', 'Σ = {a, b}, Γ = {a, b, _}', 'input: a|b'].map((line) =>
          spelled('input: a b', line),
        ),
      ],
      [
        [spelled('_', '□'), spelled('_', 'λ')],
        [spelled('_', '\\sqcup'), (text) => text.replace('blank: _\n', '').replaceAll('_', 'ε')],
      ],
      [[each(around('$', '$'))], [each(around('"', '"'))]],
      [COMMENTS, REMARKS],
      [bullets(['1. ', '1) ', '(1) ', '- ', '• ']), bullets(['* ', '1 '])],
      ...DOCUMENT,
    ],
  );
});

test('a named expression is read, and a JFLAP file is refused as one', () => {
  expect(wordsOf('expression', misread('named-expression.txt'), 4)).toEqual(['aabb', 'babb']);
  expect(() => wordsOf('expression', misread('expression.jff'), 4)).toThrow('Line 1: This is a JFLAP file');
});

test.each([
  ['expression', '(1.(0|1))', 3, 52],
  ['expression', "don't|can't", 5, 2],
  ['expression', '-?\\d,\\d', 3, 100],
  ['expression', 'x\\=[ab]', 3, 2],
  ['expression', '(1|\n0)1', 2, 2],
  ['expression', '[^a]\nΣ = {a, b} # last', 1, 1],
  ['expression', 'lambda | kappas', 6, 2],
  ['expression', 'a|e|i|o|u', 1, 5],
  ['grammar', 'E -> E^E | x', 3, 1],
  ['grammar', 'O -> +\n | -\n | `^`', 1, 3],
  ['grammar', 'S -> x = E ; | E % E\nE -> a', 4, 1],
  ['grammar', 'V -> true | false | null', 4, 2],
])('in the %s %j, what looks like markup is data', (notation, text, k, count) =>
  expect(wordsOf(notation, text, k)).toHaveLength(count),
);

test('^ among operators is refused', () =>
  expect(() => wordsOf('grammar', 'O -> + | ^', 1)).toThrow('Line 1: ^ may be the empty word or a symbol.'));
