import { readFileSync } from 'node:fs';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardFigure, partsDrawn } from '../../../src/lib/core/hangman/figures/board.ts';
import { familyBarsFigure } from '../../../src/lib/core/hangman/figures/family-bars.ts';
import { PALETTE, printable, textWidth, type Figure } from '../../../src/lib/core/figure/figure.ts';
import { lemma9Scene } from '../../../src/lib/core/reductions/dominating-set/lemma9-scene.ts';
import { dominationScene } from '../../../src/lib/core/reductions/dominating-set/mirror-scene.ts';
import { sceneFigure } from '../../../src/lib/core/figure/scene-figure.ts';
import { formatSvg } from '../../../src/lib/core/figure/svg.ts';
import { texText } from '../../../src/lib/core/figure/tex-text.ts';
import { formatTikz } from '../../../src/lib/core/figure/tikz.ts';
import { tilesFigure } from '../../../src/lib/core/figure/tiles.ts';
import { wordTableFigure } from '../../../src/lib/core/reductions/word-table.ts';
import { CUBIC_CATALOGUE, catalogued } from '../../../src/lib/core/graph/catalogue.ts';
import { dictionaryOf } from '../../../src/lib/core/words/dictionary.ts';
import { familiesOf } from '../../../src/lib/core/hangman/families.ts';
import { newGame, play } from '../../../src/lib/core/hangman/game.ts';
import { properEncoding } from '../../../src/lib/core/reductions/dominating-set/encoding.ts';
import { lemma9Trace } from '../../../src/lib/core/reductions/dominating-set/lemma9.ts';

const petersen = catalogued(CUBIC_CATALOGUE.find(({ name }) => name.includes('Petersen'))?.name ?? '');
const encoding = properEncoding(petersen.graph);
const AWKWARD = ['<b>&', '=1+1', '$x_1%', '\\input{x}', '^^5c#~', '!`--"'];

const textsOf = (figure: Figure) => figure.flatMap((shape) => (shape.kind === 'text' ? shape.text : []));
const rowOf = (texts: string[]) => tilesFigure([{ tiles: texts.map((text) => ({ text })) }]);

test('the palette is the light theme', () => {
  const tokens = readFileSync('src/lib/kit/tokens.css', 'utf8');
  for (const [name, colour] of Object.entries(PALETTE)) {
    expect(tokens).toContain(`--${name}: light-dark(${colour},`);
  }
});

describe('a graph', () => {
  test('shows each label and badge once, and the set as squares', () => {
    const figure = sceneFigure(dominationScene(petersen, [4, 2]));
    expect(textsOf(figure)).toEqual([...petersen.graph.labels, '2', '1']);
    expect(figure.filter(({ kind }) => kind === 'line')).toHaveLength(15);
    expect(figure.filter(({ kind, fill }) => kind === 'box' && fill === 'miss')).toHaveLength(2);
  });

  test('hides the twins under coloured arcs, and shows them when split', () => {
    const coloured = sceneFigure(lemma9Scene(petersen, encoding, { kind: 'coloured' }));
    expect(textsOf(coloured)).toEqual(petersen.graph.labels);
    const green = coloured.filter((shape) => shape.kind === 'curve' && shape.stroke === 'colour-1');
    expect(green).toMatchObject(Array(10).fill({ dashes: [3, 1.5] }));
    const split = sceneFigure(lemma9Scene(petersen, encoding, { kind: 'cover' }));
    expect(textsOf(split)).toEqual(petersen.graph.labels.flatMap((label) => [`${label}⁺`, `${label}⁻`]));
  });

  test('has finite coordinates at every step, even with all its vertices in one place', () => {
    const heap = { ...petersen, positions: petersen.positions.map(() => ({ x: 5, y: 5 })) };
    const trace = lemma9Trace(petersen.graph, true);
    for (const step of trace.steps) {
      const figure = sceneFigure(lemma9Scene(heap, encoding, step));
      expect(formatSvg(figure, '') + formatTikz(figure)).not.toMatch(/NaN|Infinity|undefined/);
    }
  });
});

test('a word table leaves unwritten positions blank, and marks clashes and struck words', () => {
  const dictionary = dictionaryOf(['abc', 'bac', 'cab']);
  expect(textsOf(wordTableFigure(dictionary, { filled: 2 })).join('')).toBe('abbaca');
  const figure = wordTableFigure(dictionary, {
    left: [0, 1],
    clashes: [{ position: 2, symbol: 2, words: [0, 1] }],
  });
  expect(textsOf(figure.filter(({ fill }) => fill === 'fault'))).toEqual(['c', 'c']);
  expect(textsOf(figure.filter(({ fill }) => fill === 'muted')).join('')).toBe('cab');
  expect(figure.filter((shape) => shape.kind === 'line' && shape.stroke === 'miss')).toHaveLength(1);
});

describe('a game', () => {
  const game = newGame(dictionaryOf(['ab', 'ac', 'bc']));

  test('has bars in proportion, and shows a bound as a bound', () => {
    const value = { lower: 1, upper: 3, exact: false };
    const rows = familiesOf(game.dictionary, game.words, 0).map((family) => ({
      ...family,
      value,
      marks: [],
    }));
    const figure = familyBarsFigure(game, 0, rows, 2);
    const [hit, miss] = ['hit', 'miss'].map((colour) =>
      figure.flatMap((shape) => (shape.kind === 'box' && shape.fill === colour ? shape.width : [])),
    );
    expect(hit).toEqual([2 * miss[0]]);
    expect(textsOf(figure)).toEqual(
      expect.arrayContaining(['a-', 'ab, ac', '1 to 3', 'and 2 smaller families']),
    );
  });

  test('has a board whose figure is complete on the last miss', () => {
    const after = play(game, { guess: 0, positions: [0] });
    expect(textsOf(boardFigure(after, 4))).toEqual(['a', '0 of 4 misses', '2 words left']);
    expect(partsDrawn(1, 4)).toEqual([1, 0.5, 0, 0, 0, 0]);
    expect(partsDrawn(4, 4)).toEqual([1, 1, 1, 1, 1, 1]);
  });
});

describe('labels stay text', () => {
  const label = fc.oneof(
    fc.constantFrom(...AWKWARD, '\0', '\ud800', '\uffff', 'a\n\nb'),
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.string({ minLength: 1 }),
  );

  test('in SVG', () => {
    fc.assert(
      fc.property(label, (text) => {
        const children = parseXml(formatSvg(rowOf([text]), text)).root?.children ?? [];
        const elements = children.filter((child) => child instanceof XmlElement);
        expect(elements.map(({ name }) => name)).toEqual(['title', 'rect', 'rect', 'text']);
        expect(elements[3].text).toBe(printable(text));
      }),
    );
  });

  test('in TeX', () => {
    const ours =
      /\\[#$%&_{} ]|\\text(backslash|asciicircum|asciitilde|asciigrave|less|greater|bar)\{\}|\\symbol\{34\}|\{[[\]*]?\}|\\ensuremath\{(\\[a-z]+(\{[A-Z]\})?|[-o']+)\}|\\text(super|sub)script\{[\w+=()-]+\}|\\[`'^~=u."rHvdckb]\{\p{L}\}/giu;
    fc.assert(fc.property(label, (text) => !/[\\{}$&#^_%~\p{Cc}]/u.test(texText(text).replace(ours, ''))));
  });

  test('and the file names the engine that they need', () => {
    expect(formatTikz(rowOf(['Zoë', 'δ', 'Łódź', '¬x₁ ∨ y ∧ z', 'Nguyễn']))).toMatch(
      /^% Compile with pdflatex/,
    );
    expect(formatTikz(rowOf(['ж']))).toMatch(/^% !TeX program = lualatex.*fontspec/s);
  });
});

test.each(['Zoë', 'Zoe\u0308', 'v12', '漢字', '한글', '🇨🇱🇫🇷', '👩‍👩‍👧', '👍🏽', 'ก็', ''])(
  'the width of "%s" counts the characters that a reader sees',
  (text) => {
    const seen = [...new Intl.Segmenter('en').segment(text)].length;
    const each = /^[漢한\p{Emoji_Presentation}]/u.test(text) ? 11 : 6.1;
    expect(textWidth(text, 10)).toBeCloseTo(seen * each);
  },
);
