import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainForcing } from '../../../src/lib/core/counterexamples/forcing.ts';
import { holdGreedy } from '../../../src/lib/core/counterexamples/holding.ts';
import { makeWorksheets, worksheetOf } from '../../../src/lib/core/counterexamples/worksheet.ts';
import { TIES } from '../../../src/lib/core/hangman/greedy.ts';
import { HangmanSolver } from '../../../src/lib/core/hangman/solver.ts';
import { englishDictionary } from '../../../src/lib/core/words/english.ts';
import { bruteValue, bruteWorth, families, replies } from '../hangman/brute-force.ts';
import { dictionaries, dictionaryFrom } from '../instances.ts';

const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const lettersOf = (words) => ascending([...new Set(words.flat())]);
const patternOf = (word, positions) => word.map((_, p) => (positions.includes(p) ? 1 : 0)).join('');
const forcingOf = (dictionary) => explainForcing(new HangmanSolver(dictionary));

/** Checks each sentence of an argument as a reader would, from the words alone. Returns the kinds that it met. */
function checkForcing(dictionary, forcing, among = dictionary.words) {
  const words = forcing.words.map((w) => dictionary.words[w]);
  expect(among).toEqual(expect.arrayContaining(words));
  expect(new Set(words).size).toBe(words.length);
  expect(bruteValue(words)).toBeGreaterThanOrEqual(forcing.misses);
  expect(forcing.kernel).toEqual(lettersOf(words).filter((letter) => families(words, letter).size === 1));
  const outside = (some) => lettersOf(some).filter((letter) => !forcing.kernel.includes(letter));

  function checkUntouched(why, among, guesses) {
    const some = why.words.map((w) => dictionary.words[w]);
    expect(among).toEqual(expect.arrayContaining(some));
    expect(why.guesses).toBe(guesses);
    if (why.kind === 'groups') {
      const letters = why.groups.flatMap((group) => outside(group.words.map((w) => dictionary.words[w])));
      expect(new Set(letters).size).toBe(letters.length);
      expect(why.groups.reduce((total, group) => total + group.guesses + 1, 0)).toBe(guesses + 1);
      return [why.kind, ...why.groups.flatMap((group) => checkUntouched(group, some, group.guesses))];
    }
    if (why.kind !== 'branching') {
      const most = Math.max(0, ...outside(some).map((s) => some.filter((word) => word.includes(s)).length));
      expect(most).toBeLessThanOrEqual(why.most ?? 1);
      expect(guesses * (why.most ?? 1)).toBeLessThan(some.length);
      return [why.kind];
    }
    expect(why.words).toContain(why.word);
    expect(ascending(why.branches.flatMap(({ letters }) => letters))).toEqual(
      outside([dictionary.words[why.word]]),
    );
    const without = (letter) => some.filter((word) => !word.includes(letter));
    const inner = why.branches.flatMap(({ letters, rest }) =>
      letters.flatMap((letter) => checkUntouched(rest, without(letter), guesses - 1)),
    );
    return [why.kind, ...inner];
  }
  if (forcing.kind === 'misses') return checkUntouched(forcing.why, words, forcing.misses);

  expect(ascending(forcing.cases.flatMap(({ guesses }) => guesses))).toEqual(outside(words));
  const inner = forcing.cases.flatMap(({ guesses, positions, then }) => {
    expect(then.misses).toBe(forcing.misses - (positions.length === 0 ? 1 : 0));
    return guesses.flatMap((guess) =>
      checkForcing(dictionary, then, families(words, guess).get(patternOf(words[0], positions))),
    );
  });
  return ['cases', ...inner];
}

/** Plays every answer that greedy may give, and returns the most misses on any line. */
function checkStep(dictionary, ties, steps, place, words, misses) {
  const { guess, answers } = steps[place];
  expect(steps[place].misses).toBe(misses);
  const split = families(words, guess);
  const pattern = ({ positions }) => patternOf(words[0], positions);
  expect(new Map(answers.map((a) => [pattern(a), a.words.map((w) => dictionary.words[w])]))).toEqual(split);
  const kept = answers.filter(({ isKept }) => isKept);
  expect(kept.map(pattern).sort()).toEqual(replies(split, ties).sort());
  const ends = kept.map((answer) => {
    const [left, after] = [split.get(pattern(answer)), misses + (answer.positions.length === 0 ? 1 : 0)];
    return left.length === 1 ? after : checkStep(dictionary, ties, steps, answer.next, left, after);
  });
  return Math.max(...ends);
}

describe('why no guesser does better', () => {
  test.each([
    ['deep dodo lull peek peep', 'disjoint', 2],
    ['ails disk dump lips mine roof tact', 'groups', 3],
    ['bill fill hill mill', 'disjoint', 3],
    ['ab bc ca', 'counting', 1],
    ['ab bc cd de ea', 'counting', 2],
    ['bull grit ebbs scum thee boon join hats dark', 'branching', 4],
  ])('%s has a %s argument for %i', (text, kind, misses) => {
    const dictionary = dictionaryFrom(text);
    const forcing = forcingOf(dictionary);
    expect(checkForcing(dictionary, forcing)[0]).toBe(kind);
    expect(forcing.misses).toBe(misses);
  });

  test('every sentence is true, and on small dictionaries the argument reaches the value', () => {
    const kinds = new Set();
    fc.assert(
      fc.property(dictionaries({ symbols: 6, words: 12, lengths: [2, 4] }), (dictionary) => {
        const forcing = forcingOf(dictionary);
        expect(forcing?.misses ?? 0).toBe(bruteValue(dictionary.words));
        if (forcing) for (const kind of checkForcing(dictionary, forcing)) kinds.add(kind);
      }),
      { numRuns: 300 },
    );
    expect([...kinds]).toEqual(expect.arrayContaining(['disjoint', 'counting', 'cases']));
  });

  test('where it is too long, it claims fewer misses and is still true', () => {
    const { symbols, words } = englishDictionary('full', 4);
    const samples = [0, 1, 2, 3].map((start) => ({
      symbols,
      words: words.filter((_, w) => w % 37 === start).slice(0, 20),
    }));
    const shortfalls = samples.map((dictionary) => {
      const forcing = forcingOf(dictionary);
      checkForcing(dictionary, forcing);
      return new HangmanSolver(dictionary).value().lower - forcing.misses;
    });
    expect(Math.max(...shortfalls)).toBeGreaterThan(0);
  });
});

test('the guesses hold greedy to its value on every line, and all good first guesses are named', () => {
  const several = dictionaries({ symbols: 7, words: 10 }).filter(({ words }) => words.length > 1);
  fc.assert(
    fc.property(several, fc.constantFrom(...TIES), (dictionary, ties) => {
      const { words } = dictionary;
      const { steps, openings } = holdGreedy(new HangmanSolver(dictionary, { setter: 'greedy', ties }));
      const value = bruteValue(words, ties);
      expect(checkStep(dictionary, ties, steps, 0, words, 0)).toBe(value);
      expect(openings).toEqual(
        lettersOf(words).filter((letter) => bruteWorth(words, letter, ties) === value),
      );
    }),
  );
});

describe('worksheets', () => {
  const names = ['Ada', 'Alan', 'Grace'];

  test('each student has other words, the key has the same, and its claims are true', () => {
    const words = { source: englishDictionary('full', 5), gap: 2, words: 12, seed: 3 };
    const [sheets, keys] = ['sheet', 'key'].map((side) => makeWorksheets({ names, words, side }));
    expect(keys).toEqual(sheets);
    expect(new Set(keys.map(({ worksheet }) => `${worksheet.dictionary.words}`)).size).toBe(3);
    for (const { dictionary, greedy, optimal, holding, forcing } of keys.map((key) => key.worksheet)) {
      expect(checkStep(dictionary, 'any', holding.steps, 0, dictionary.words, 0)).toBe(greedy);
      expect(checkForcing(dictionary, forcing)).toEqual(['disjoint']);
      expect([forcing.misses, bruteValue(dictionary.words)]).toEqual([greedy + 2, optimal]);
    }
  });

  test.each([
    { source: englishDictionary('full', 4), gap: 2 },
    { source: { symbols: [...'abcd'], length: 3 }, gap: 1, words: 6, seed: 4 },
    { source: dictionaryFrom('form from quiz fort jump wavy'), gap: 1, words: 4 },
  ])('a student’s words follow from their name, and not from the list: %#', (words) => {
    const sheetsOf = (names) =>
      makeWorksheets({ names, words, side: 'key' }).map(({ worksheet }) => worksheet);
    const sheets = sheetsOf(names);
    expect(sheetsOf(['Edsger', ' GRACE,', 'ada']).slice(1)).toEqual([sheets[2], sheets[0]]);
    const [{ greedy, dictionary }] = sheets;
    for (const { words: each } of sheets.map((sheet) => sheet.dictionary)) {
      expect(each).toHaveLength(words.words ?? dictionary.words.length);
      expect([bruteValue(each, 'any'), bruteValue(each)]).toEqual([greedy, greedy + words.gap]);
    }
  });

  test('the same words for everyone need one key', () => {
    const words = { dictionary: dictionaryFrom('form from quiz'), ties: 'any' };
    expect(makeWorksheets({ names, words, side: 'sheet' }).map(({ name }) => name)).toEqual(names);
    expect(makeWorksheets({ names, words, side: 'key' })).toHaveLength(1);
  });

  test('words with no gap, and a size that the source is too small for, are refused', () => {
    expect(() => worksheetOf(dictionaryFrom('bill fill'), 'any')).toThrow('nothing to ask');
    const words = { source: dictionaryFrom('form from quiz'), gap: 1, words: 4 };
    expect(() => makeWorksheets({ names, words, side: 'sheet' })).toThrow('only 3 words to choose from');
  });
});
