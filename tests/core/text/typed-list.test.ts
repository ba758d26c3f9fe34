import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../../src/lib/core/text/decode.ts';
import { readName } from '../../../src/lib/core/text/name.ts';
import { readTypedList } from '../../../src/lib/core/text/typed-list.ts';
import { listHabits, typedOut } from './habits.ts';

const textsOf = (text) => readTypedList(text).items.map(({ text }) => text);

test('markup leaves the items as they were', () => {
  const lines = ['a b', '"c # d", e', '-1 2.5'];
  fc.assert(
    fc.property(listHabits, (habits) => {
      expect(textsOf(typedOut(lines, { ...habits, bareTitle: '' }))).toEqual(lines);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['A. Quill\nB. Vance', '(a) (b)', '(b) c\n(a) d', 'red, #f00', 'C# F#', 'S1:\nS2: a', '1.5 2'])(
  '%j has no markup',
  (text) => expect(textsOf(text)).toEqual(text.split('\n')),
);

test('items keep their lines and columns, and an unmarked title stands apart', () => {
  expect(readTypedList('Week 3\n\n  1. a b')).toMatchObject({
    apart: 1,
    items: [{ number: 1 }, { number: 3, column: 6, marker: '1.', text: 'a b' }],
  });
});

test.each([
  ['Zoë', 'Zoë'],
  ["O'Neil", "O'Neil"],
  ['$x_{12}$', 'x_12'],
  ['"9:00"', '9:00'],
])('%s is the name %s', (written, name) => expect(readName(written, 1)).toBe(name));

test.each([
  ['9:00', 'Line 7: “:” cannot be part of the name “9:00”'],
  ['(a', '“(” cannot be part'],
  ['a\u0007', 'U+0007'],
])('%j is not a name', (written, message) => expect(() => readName(written, 7)).toThrow(message));

test('UTF-16 is read by its byte-order mark, and other encodings are refused with their line', () => {
  expect(decodeText(Buffer.from('\uFEFFZoë', 'utf16le'))).toBe('Zoë');
  expect(decodeText(Buffer.from('\uFEFFZoë', 'utf16le').swap16())).toBe('Zoë');
  expect(() => decodeText(Buffer.from('Ann\nZoë', 'latin1'))).toThrow('not UTF-8 text: line 2');
});
