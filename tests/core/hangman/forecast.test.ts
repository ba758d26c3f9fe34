import { afterEach, expect, test, vi } from 'vitest';
import { checkGreedy } from '../../../src/lib/core/hangman/certificate/check-greedy.ts';
import { certify } from '../../../src/lib/core/hangman/certificate/certify.ts';
import { partDone, symbolsToCheck } from '../../../src/lib/core/hangman/certificate/forecast.ts';
import { solve } from '../../../src/lib/core/hangman/solver.ts';
import { spellings } from '../../../src/lib/core/words/dictionary.ts';
import { englishDictionary } from '../../../src/lib/core/words/english.ts';

vi.setConfig({ testTimeout: 120_000 });
const LIMITS = '../../../src/lib/core/limits.ts';
afterEach(() => vi.doUnmock(LIMITS));

const REFUSED = {
  exact: true,
  certificate: null,
  obstacle: 'size',
  isEstimate: true,
  reason: expect.stringMatching(/only an estimate.*time limit/),
};

test('the part done grows with each option', () => {
  const parts = [0, 1, 2, 3].map((options) => partDone([{ options, unanswered: 13 - 4 * options }], 1));
  expect(parts).toEqual([1 / 5, 2 / 6, 3 / 5, 1]);
});

test('a strategy that is refused on an estimate, but would fit, is written when given a time limit', async () => {
  // It takes about 8,500 steps, and the estimate is too high.
  const dictionary = englishDictionary('everyday', 4);
  vi.resetModules();
  vi.doMock(LIMITS, async (original) => ({ ...(await original()), MAX_CERTIFICATE_STEPS: 10_000 }));
  const { certify } = await import('../../../src/lib/core/hangman/certificate/certify.ts');
  expect(certify(dictionary)).toMatchObject(REFUSED);
  expect(certify(dictionary, { timeLimit: 600 }).certificate).toContain('"plans"');
});

test('a strategy well within the limit is not refused', () => {
  expect(certify(englishDictionary('everyday', 4)).certificate).toContain('"plans"');
});

test('against greedy, short words are refused on an estimate', () => {
  expect(certify(englishDictionary('full', 3), { setter: 'greedy' })).toMatchObject(REFUSED);
});

test.each([6, 7])("the estimate of greedy's check is within a factor of two, at length %i", (length) => {
  const dictionary = englishDictionary('common', length);
  const { lower } = solve(dictionary, { setter: 'greedy' });
  let read = 0;
  checkGreedy(spellings(dictionary), lower, 'alphabetical', (symbols) => (read = symbols));
  expect(Math.abs(Math.log2(symbolsToCheck(dictionary, lower, 'alphabetical') / read))).toBeLessThan(1);
});
