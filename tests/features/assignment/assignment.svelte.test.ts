import { expect, test } from 'vitest';
import { Tests } from '../../../src/lib/features/assignment/tests.svelte.ts';
import { trialCommand } from '../../../src/lib/features/assignment/trial-command.ts';
import { restoreWhole } from '../../../src/lib/kit/saving/saved.ts';

test('a course brings its class name, unless the user has typed one', () => {
  const tests = new Tests();
  tests.course = 'duke';
  expect([tests.className, tests.ties]).toEqual(['CleverHangman', 'fewest-then-any']);
  tests.className = 'Mine';
  tests.course = 'texas';
  expect([tests.className, tests.ties]).toEqual(['Mine', 'fewest']);
});

test('tests that were saved without a course keep their adapter and their rule', () => {
  const tests = new Tests();
  restoreWhole(tests.saved, {
    ...tests.saved.save(),
    course: undefined,
    className: undefined,
    ties: 'rightmost',
  });
  expect([tests.course, tests.target, tests.ties]).toEqual([null, { preset: undefined }, 'rightmost']);
});

test('a language brings the commands that the user has not typed, and the command to try them follows', () => {
  const tests = new Tests();
  tests.language = 'python';
  expect(trialCommand(tests, 'any')).toBe('hangman-lab test --ties any -- python3 hangman.py');
  tests.build = 'make';
  tests.language = 'cpp';
  expect(trialCommand(tests, 'fewest')).toBe('make && hangman-lab test --ties fewest -- ./hangman');
  tests.run = "cd bin && ./game 'a b'";
  expect(trialCommand(tests, 'any')).toContain(String.raw`-- sh -c 'cd bin && ./game '\''a b'\'''`);
});
