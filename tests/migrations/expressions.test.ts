import { expect, test } from 'vitest';
import { parseExpression } from '$lib/core/languages/formats/expression';
import { migrations } from '$lib/migrations';

test.each([
  ['a+b', 'a^+b'],
  ['# 1+1 or 2?\nΣ = {0, 1}\n(0+1)*0+1 # like a+b', '# 1+1 or 2?\nΣ = {0, 1}\n(0^+1)*0^+1 # like a+b'],
  ...['a+b+', '(0 + 1)*', '(0+1)*+ε', 'a*+b', '[ab]+c', 'a^+b', '(a+)b'].map((text) => [text, text]),
])('the saved expression %j keeps its meaning', (before, after) => {
  const stateOf = (text) => ({ projector: { sources: { expression: { text, length: 3 } } } });
  expect(migrations.page({ route: '/languages', state: stateOf(before) }, 1).state).toEqual(stateOf(after));
  expect(migrations.entry({ kind: 'regular expression', content: before }, 1)).toEqual([
    { kind: 'regular expression', content: after },
  ]);
  expect(() => parseExpression(after)).not.toThrow();
});
