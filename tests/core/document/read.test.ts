import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinDocument, splitDocument } from '../../../src/lib/core/document/parts.ts';
import { readDocument, readInlines, readSection } from '../../../src/lib/core/document/read.ts';
import { textAtEachStep } from '../../../src/lib/core/document/steps.ts';
import { filled, filledInlines, textOf } from '../../../src/lib/core/document/values.ts';
import { InputError } from '../../../src/lib/core/input-error.ts';

const PIXEL = 'data:image/png;base64,iVBORw0KGgo=';
const blocks = (source) => readSection(source).blocks;
const types = (source) => blocks(source).map(({ type }) => type);

function* nodes(value) {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value) yield value;
  for (const inner of Object.values(value)) yield* nodes(inner);
}
const mistakes = (value) => [...nodes(value)].filter(({ type }) => type === 'mistake');

describe('a slide', () => {
  test('has a title, settings, a figure and notes', () => {
    const { id, title, settings, blocks, notes } = readSection(
      '# How *few*?\n<!-- id: gamma; Minutes: 2 -->\n::figure Mirror graph=K3,3 order="a b"\nPick some.\n<!--\nWait; then ask.\nroutes: 50, 75\n-->',
    );
    expect([id, textOf(title)]).toEqual(['gamma', 'How few?']);
    expect(settings).toEqual({ id: 'gamma', minutes: '2', routes: '50, 75' });
    expect(blocks[0]).toEqual({ type: 'figure', name: 'mirror', options: { graph: 'K3,3', order: 'a b' } });
    expect(textOf(blocks[1].inlines)).toBe('Pick some.');
    expect(notes.map(({ inlines }) => textOf(inlines))).toEqual(['Wait; then ask.']);
  });

  test('a directive needs no empty line above it', () => {
    expect(types('One\n::step\n- two\n::step\n> Ask: three\n::step clear\nfour')).toEqual([
      ...['paragraph', 'step', 'list', 'step', 'box', 'step', 'paragraph'],
    ]);
  });

  test.each([
    ['> Ask: Why?', 'ask', undefined, 'Why?'],
    ['> Theorem 5: It is hard.', 'result', 'Theorem 5', 'It is hard.'],
    ['> So: it is hard.', 'result', undefined, 'So: it is hard.'],
  ])('the box %s', (source, kind, tag, text) => {
    const [box] = blocks(source);
    expect([box.kind, box.tag, textOf(box.blocks[0].inlines)]).toEqual([kind, tag, text]);
  });

  test('formulas keep their stars and underscores, and prices are not formulas', () => {
    expect(readInlines('$a_1 * b_1 * c$')).toEqual([
      { type: 'formula', tex: 'a_1 * b_1 * c', isDisplayed: false },
    ]);
    expect(textOf(readInlines('$5 or $6, \\$x\\$ & 1 < 2'))).toBe('$5 or $6, $x$ & 1 < 2');
  });

  test.each([
    ['::figure', 'name of a figure'],
    ['::figure mirror K3,3', '“K3,3” is not an option'],
    ['::stop', 'no “::stop”'],
    ['::step Now this', 'next line'],
    ['- [ ] a\n- [ ] b', 'Mark the right option'],
    ['- [x] a\n- b', 'every option'],
    ['<!-- a secret', 'no -->'],
    ['<!-- id: a; minuts: 2 -->', 'each part must set'],
    ['[a](javascript:alert(1))', 'must begin with'],
    ['![a](https://example.org/a.png)', 'Nothing is fetched'],
    ['![a][missing]', 'not in the document'],
    ['>'.repeat(9000), 'nested too deeply'],
    ['a'.repeat(20_001), 'more than 20,000'],
  ])('mistake %# is named', (source, cause) => {
    expect(mistakes(blocks(source)).map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
  });

  test('HTML stays text', () => {
    expect(blocks('<script>alert(1)</script>')).toEqual([
      { type: 'code', text: '<script>alert(1)</script>' },
    ]);
    expect(textOf(blocks('a <img src=x> b')[0].inlines)).toBe('a <img src=x> b');
  });
});

describe('a document', () => {
  const text = `---\nmarp: true\n---\n\n# A\n\n![A cat][cat]\n\n---\n\n# A\n\n[cat]: ${PIXEL}\n`;

  test('is cut at its rules, with pictures and front matter kept apart', () => {
    expect(joinDocument(splitDocument(text))).toBe(text);
    const sections = readDocument(text.replaceAll('\n', '\r\n'));
    expect(sections.map(({ id }) => id)).toEqual(['a', 'a-2']);
    expect(sections[0].blocks).toEqual([{ type: 'picture', data: PIXEL, description: 'A cat' }]);
  });

  test('is refused past its limits', () => {
    expect(() => readDocument('a\n---\n'.repeat(201))).toThrow(InputError);
    expect(() => readDocument('a'.repeat(4_000_001))).toThrow(InputError);
  });

  test('whatever one slide holds, the next is untouched, and nothing points to another host', () => {
    const pieces =
      '``` <!-- --> $ $$ {{ }} [[ ]] ![a]( [a]( ) //x.org <img src= > * | # ::figure ::step'.split(' ');
    const soup = fc.array(fc.constantFrom(...pieces, '\n', ' ', '- [x] ', '\n> ', 'a'), { maxLength: 30 });
    fc.assert(
      fc.property(soup, (parts) => {
        const sections = readDocument(`# One\n${parts.join('')}\n---\n# Two\nSafe.`);
        expect(sections[1]).toEqual(readSection('# Two\nSafe.'));
        expect([...nodes(sections)].filter(({ type }) => type === 'picture' || type === 'link')).toEqual([]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('values', () => {
  const values = {
    gamma: () => 3,
    slow: () => undefined,
    word(vertex) {
      if (vertex !== 'a') throw new InputError(`No vertex ${vertex}.`);
      return '$*a*';
    },
  };
  const fill = (text) => filledInlines(readInlines(text), values);

  test('stand in sentences and formulas, and stay text', () => {
    expect(textOf(fill('**{{gamma}}**, {{ word a }}, {{slow}}, $x^{{gamma}}$'))).toBe('3, $*a*, …, x^{3}');
    expect(textOf(filled(blocks('- [x] {{gamma}}'), values)[0].options[0].inlines)).toBe('3');
  });

  test.each(['{{gama}}', '{{word z}}', '{{constructor}}', '${{word}}$'])('%s is a mistake', (text) => {
    expect(mistakes(fill(text))).toHaveLength(1);
  });
});

describe('steps', () => {
  const shown = (source, figureLast) =>
    textAtEachStep(blocks(source), figureLast).map((step) =>
      step.map((block) => (block.options ? `?${block.explained ?? ''}` : textOf(block.inlines))).join(' '),
    );

  test('add, replace, and move with the figure', () => {
    expect(shown('a\n::step\nb\n::step clear\nc')).toEqual(['a', 'a b', 'c']);
    expect(shown('::figure x\na\n::step\nb', 3)).toEqual(['a', 'a b', 'a b', 'a b']);
    expect(shown('a\n::step last\nb', 2)).toEqual(['a', 'a', 'a', 'a b']);
  });

  test('a question shows its options, then the answer, then why each wrong option tempts', () => {
    const source =
      'Q\n\n- [ ] no\n  - tempting\n- [x] yes\n  - because\n- [ ] plain\n- [ ] no\n  - also\n\nVote.\n::step\nend';
    expect(shown(source)).toEqual(['Q ? Vote.', 'Q ?1 Vote.', 'Q ?0 Vote.', 'Q ?3 Vote.', 'Q ?3 Vote. end']);
    expect(blocks(source)[1].options.map(({ inlines, why }) => `${textOf(inlines)}/${textOf(why)}`)).toEqual([
      ...['no/tempting', 'yes/because', 'plain/', 'no/also'],
    ]);
  });
});
