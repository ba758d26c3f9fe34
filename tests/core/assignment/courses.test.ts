// tests/outside/courses.test.ts runs the generated files.
import { describe, expect, test } from 'vitest';
import { presetOf } from '../../../src/lib/core/assignment/courses/courses.ts';
import { diagnose } from '../../../src/lib/core/assignment/diagnose.ts';
import { generateSuite } from '../../../src/lib/core/assignment/generate.ts';
import { suiteDocument, suiteFiles } from '../../../src/lib/core/assignment/suite-files.ts';
import { readTranscripts } from '../../../src/lib/core/assignment/transcript/read.ts';
import { dictionaryOf } from '../../../src/lib/core/words/dictionary.ts';
import { englishDictionary } from '../../../src/lib/core/words/english.ts';

const source = englishDictionary('common', 4);

test.each([
  ['washington', 'alphabetical', 'EvilHangmanTest.java'],
  ['texas', 'fewest', 'EvilHangmanTest.java'],
  ['byu', 'rightmost', 'EvilHangmanTest.java'],
  ['duke', 'fewest-then-any', 'test_evil_hangman.py'],
])('%s follows the %s rule, and has %s with no adapter', (course, ties, file) => {
  const suite = generateSuite(source, { course });
  expect(suite).toMatchObject({ ties, missing: [] });
  const files = suiteFiles(suite, presetOf(course));
  expect(Object.keys(files).filter((path) => !path.includes('/'))).toEqual(['expected.json', file]);
  expect(files[file]).not.toContain('Fill in');
});

test.each([1, 2, 3])('with seed %i, no case for Duke turns on a tie that its handout leaves open', (seed) => {
  const suite = generateSuite(englishDictionary('common', 3 + seed), { course: 'duke', seed });
  expect(suite.missing).toEqual([]);
  for (const { words, turns } of suiteDocument(suite).cases) {
    let left = words.map((word) => word.join(''));
    for (const { guess, remaining } of turns) {
      const marks = (word) => word.replace(new RegExp(`[^${guess}]`, 'g'), '-');
      const family = (word) => left.filter((other) => marks(other) === marks(word));
      const worth = (word) => 100 * family(word).length - word.split(guess).length;
      left = left.filter((word) => worth(word) === Math.max(...left.map(worth)));
      expect(new Set(left.map(marks)).size).toBe(1);
      expect(remaining).toBe(left.length);
    }
  }
});

test('a game is held to the fewest revealed, and to nothing beyond that', () => {
  const causeOf = (text) => {
    const [{ dictionary, turns }] = readTranscripts(text, dictionaryOf(['army', 'data', 'idea']));
    return diagnose(dictionary, turns, 'fewest-then-any').departure?.cause;
  };
  expect(['a a---', 'a ---a', 'a -a-a'].map(causeOf)).toEqual([undefined, undefined, 'tie']);
});

describe('a class name', () => {
  test.each([
    ['byu', ' edu.cs.Evil.java ', 'edu.cs', 'Evil'],
    ['byu', 'Evil', '', 'Evil'],
    ['duke', 'evil_hangman.py', '', 'evil_hangman'],
  ])('for %s may be %j', (course, name, packageName, shortName) => {
    expect(presetOf(course, name)).toMatchObject({ packageName, shortName });
  });

  test.each(['', 'My Game', '2fast', 'a..B', 'new.Game', 'A*/', 'A"); x("'])('may not be %j', (name) => {
    for (const course of ['texas', 'duke'])
      expect(() => presetOf(course, name)).toThrow(/cannot be the name/);
  });

  test('may not be one that the tests use', () => {
    expect(() => presetOf('washington', 'Test')).toThrow(/need the name Test/);
  });
});

test('a letter that a program would split in two is refused', () => {
  const words = dictionaryOf([
    ['𐐨', 'a'],
    ['a', 'a'],
  ]);
  expect(() => generateSuite(words, { course: 'byu' })).toThrow(/𐐨 needs more than one/);
  expect(generateSuite(words, { course: 'duke', fairOnly: true }).ties).toBe('fewest-then-any');
});
