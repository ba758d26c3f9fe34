/** The text that the pytest and JUnit files share. Users' words enter those files only as string literals. */
import { spellings } from '../words/dictionary.ts';
import { expectedTrace, type Suite, type TestCase } from './cases.ts';
import { patternText } from './transcript/write.ts';

export const heading = ({ ties, seed, cases }: Suite): string[] => [
  `Tests for an Evil Hangman setter, from Evil Hangman Lab (seed ${seed}).`,
  cases.every(({ fair }) => fair)
    ? 'No case has a tie, so every tie rule passes.'
    : `Ties follow the ${ties} rule. The cases marked fair have no tie.`,
];

export function spelledCase(test: TestCase, { ties }: Suite) {
  const { dictionary, guesses } = test;
  const turns = expectedTrace(test, ties)
    .slice(1)
    .map(({ mask, misses }, turn) => ({
      guess: dictionary.symbols[guesses[turn]],
      pattern: patternText({ dictionary, mask }),
      misses,
    }));
  return { ...test, words: spellings(dictionary).map((word) => word.join('')), turns };
}
