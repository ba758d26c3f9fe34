import { expect, test } from 'vitest';
import { EXAMPLES } from '../../../../src/lib/core/languages/examples.ts';
import { likelyMeaning } from '../../../../src/lib/core/languages/formats/likely-meaning.ts';
import { projectLanguage } from '../../../../src/lib/core/languages/language.ts';

test.each([
  ['expression', '(0 U 1)*', '(0 | 1)*', '“U” may mean “or”'],
  ['expression', 'L = (0U1)*', 'L = (0|1)*', '“U” may mean “or”'],
  ['expression', '(a or e)b', '(a | ε)b', '“or” may mean “or”'],
  ['grammar', 'S -> aSb / ab', 'S -> aSb | ab', '“/” may mean “or”'],
  ['grammar', 's -> asb | ε', 's -> a s b | ε', 's may be a symbol or a rule'],
  ['grammar', 'Even -> a Even b | e', 'Even -> a Even b | ε', '“e” may mean the empty word'],
  ['grammar', '# a / b\ns -> asb / e', '# a / b\ns -> a s b | ε', 'Line 2: “/”'],
])('the %s %j is refused, and offered as %j', (notation, text, meant, cause) => {
  expect(likelyMeaning(notation, text).text).toBe(meant);
  expect(() => projectLanguage({ notation, text, length: 2 })).toThrow(cause);
  expect(likelyMeaning(notation, meant)).toBeUndefined();
});

test('a + between terms is offered as “or”', () => {
  expect(likelyMeaning('expression', '(0+1)*')).toEqual({ text: '(0|1)*', firstChange: '(0|1)*' });
});

test.each([
  ...['expression', 'grammar'].flatMap((notation) => EXAMPLES[notation].map(({ text }) => [notation, text])),
  ['expression', '[A U]\\U `x U y`'],
  ['expression', 'a{0,1}b+'],
  ['grammar', 'E -> E / T | T\nT -> x'],
  ['grammar', 'S -> "a / b" | "e"'],
  ['grammar', 'V -> c | d | e'],
])('the %s %j means what it says', (notation, text) => expect(likelyMeaning(notation, text)).toBeUndefined());
