import { afterEach, expect, test, vi } from 'vitest';
import { readClassList } from '../../../src/lib/core/exercises/class-list.ts';
import { plainSeed } from '../../../src/lib/core/exercises/seed.ts';
import { texText } from '../../../src/lib/core/figure/tex-text.ts';
import { InputError } from '../../../src/lib/core/input-error.ts';
import { parseExpression } from '../../../src/lib/core/languages/formats/expression.ts';
import { parseGrammar } from '../../../src/lib/core/languages/formats/grammar.ts';
import { formatNamedSymbol } from '../../../src/lib/core/languages/formats/language-text.ts';
import { parseInputWord, parseMachine } from '../../../src/lib/core/languages/formats/machine.ts';

// Marks above before marks below, which is the order that takes longest to sort.
const PILE = 'a' + '\u0301'.repeat(50_000) + '\u0316'.repeat(50_000);

afterEach(() => vi.restoreAllMocks());

test.each(
  Object.entries({
    'a seed': () => plainSeed(PILE),
    'a class list': () => readClassList(`Ada\n${PILE}`),
    'an expression': () => parseExpression(PILE),
    'a grammar': () => parseGrammar(`S -> ${PILE}`),
    'a machine': () => parseMachine(`q0 ${PILE} -> accept a R`),
    'a machine’s input': () => parseInputWord({ input: [0], symbols: ['a'] }, PILE),
    'a named symbol': () => formatNamedSymbol(PILE),
    TeX: () => texText(PILE),
  }),
)('100,000 marks on a letter are not sorted in %s', (_, read) => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message.length).toBeLessThan(500);
  }
  expect(normalize.mock.contexts.filter(({ length }) => length > 1000)).toHaveLength(0);
});
