import { expect, test } from 'vitest';
import { defineArgument } from '../../../src/lib/core/reductions/argument.ts';

const argumentOf = (reasons) =>
  defineArgument({
    tag: 'Lemma X',
    lines: Object.entries(reasons).map(([name, reason]) => ({ name, claim: '', reason })),
  });

test('a citation follows its line when another is put in front', () => {
  const reasons = { one: '', 'one-more': '', end: 'Lines #one-more and #one’s count.' };
  expect(argumentOf(reasons).lines[2]).toMatchObject({ reason: 'Lines 2 and 1’s count.', cites: [1, 0] });
  expect(argumentOf({ first: '', ...reasons }).lines[3].reason).toBe('Lines 3 and 2’s count.');
});

test('a citation of no line is refused, with the names that there are', () => {
  expect(() => argumentOf({ one: '', two: 'By line #three.' })).toThrow(
    'Lemma X has no line named “three”. Its lines are one and two.',
  );
});
