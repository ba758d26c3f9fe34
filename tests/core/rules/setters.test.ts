import { range, sort } from 'd3-array';
import { describe, expect, test } from 'vitest';
import * as library from '../../../src/lib/core/index.ts';
import { guessValue } from '../../../src/lib/core/hangman/advice.ts';
import { solverAgainst } from '../../../src/lib/core/hangman/opponent.ts';
import { playDuel } from '../../../src/lib/core/hangman/playout.ts';
import { pick, seededRandom, shuffled } from '../../../src/lib/core/random.ts';
import { SETTER_EXAMPLES } from '../../../src/lib/core/rules/setters/examples.ts';
import { RuleSetter } from '../../../src/lib/core/rules/setters/rule-setter.ts';
import { bruteValue } from '../hangman/brute-force.ts';

const { dictionaryOf, englishDictionary, explainGap, findCounterexample, findCounterexamples, solve } =
  library;

const [missFirst, mostLetters, lookAhead, mostWords] = SETTER_EXAMPLES.map(({ source }) =>
  new Function(`${source.replace('export ', '')}; return keep;`)(),
);

/** Its choice depends on everything that it sees, so no symmetry or shortcut holds for it. */
function erratic(families, letter) {
  let hash = 7;
  for (const c of JSON.stringify([families, letter])) hash = (hash * 31 + c.charCodeAt(0)) % 65_521;
  return families[hash % families.length];
}
const neverMisses = (families) => families.at(-1);
const RULES = Object.entries({ missFirst, mostLetters, lookAhead, erratic, neverMisses });

/** Tries every order of the letters, even of those that split nothing. It shares no code with the solver. */
function bruteForced(words, keep, letters = [...new Set(words.join(''))]) {
  if (words.length === 1) return 0;
  const worth = (letter) => {
    const patternOf = (word) => [...word].map((c) => Number(c === letter)).join('');
    const families = sort(new Set(words.map(patternOf))).map((pattern) => ({
      words: sort(words.filter((word) => patternOf(word) === pattern)),
      positions: range(pattern.length).filter((p) => pattern[p] === '1'),
    }));
    const kept = families.length === 1 ? families[0] : keep(families, letter);
    const rest = letters.filter((other) => other !== letter);
    return Number(kept.positions.length === 0) + bruteForced(kept.words, keep, rest);
  };
  return Math.min(...letters.map(worth));
}

function randomLists(count) {
  const random = seededRandom(count);
  const word = (length) => Array.from({ length }, () => pick([...'abcdef'], random)).join('');
  return range(count).map((i) => [...new Set(range(3 + (i % 14)).map(() => word(1 + (i % 3))))]);
}

const textsOf = (dictionary) => dictionary.words.map((word) => library.spell(dictionary, word));
const gapOf = (words, setter) =>
  solve(dictionaryOf(words)).lower - solve(dictionaryOf(words), { setter }).lower;

describe.each(RULES)('against %s', (_, setter) => {
  test('the value is that of brute force, in any order of the words', () => {
    for (const words of randomLists(45)) {
      const value = solve(dictionaryOf(shuffled(words, seededRandom(1))), { setter });
      expect(value, `${words}`).toMatchObject({ exact: true, lower: bruteForced(words, setter) });
    }
  });

  test('the explanation reaches the value, the duel repeats it, and a gap has a mistake', () => {
    for (const words of randomLists(20)) {
      const dictionary = dictionaryOf(words);
      const { forced, optimal, turns, guesses, mistake } = explainGap(dictionary, setter);
      expect(optimal).toBe(bruteValue(dictionary.words));
      expect(turns.reduce(library.play, library.newGame(dictionary)).misses).toBe(forced);
      expect(mistake !== undefined).toBe(forced < optimal);
      const rule = new RuleSetter(setter);
      expect(playDuel(solverAgainst(dictionary), dictionary, guesses, rule).heuristic).toMatchObject(turns);
      const first = guessValue(solverAgainst(dictionary, rule), library.newGame(dictionary), guesses[0]);
      expect(first.lower).toBe(forced);
    }
  });

  test('real words with a gap of 2 are found, and none can be spared', () => {
    const found = findCounterexample({ gap: 2, seed: 3, source: englishDictionary('full', 4), setter });
    const words = textsOf(found.dictionary);
    expect(gapOf(words, setter)).toBe(found.optimal - found.forced);
    expect(found.optimal - found.forced).toBeGreaterThanOrEqual(2);
    for (const i of words.keys()) expect(gapOf(words.toSpliced(i, 1), setter)).toBeLessThan(2);
  });
});

test('greedy written as a rule has the values of greedy', () => {
  for (const dictionary of [
    ...randomLists(80).map((words) => dictionaryOf(words)),
    library.adversarialFamily(4),
  ]) {
    const { lower } = solve(dictionary, { setter: 'greedy', ties: 'alphabetical' });
    expect(solve(dictionary, { setter: mostWords }).lower).toBe(lower);
  }
});

test.each([
  ['a b', 1],
  ['aa bb', 1],
  ['ab cd ef', 2],
])('what is impossible for greedy is found for a rule: %s', (text, gap) => {
  const request = { gap, source: dictionaryOf(text.split(' ')) };
  expect(findCounterexample(request).outcome).toBe('impossible');
  expect(findCounterexample({ ...request, setter: neverMisses })).toMatchObject({ forced: 0, optimal: gap });
});

test('a class set for a rule has one size and the same two values', () => {
  const request = { gap: 2, words: 7, count: 3, source: englishDictionary('full', 4), setter: mostLetters };
  const { dictionaries } = findCounterexamples(request);
  expect(dictionaries.map(({ dictionary }) => gapOf(textsOf(dictionary), mostLetters))).toEqual([2, 2, 2]);
  expect(
    new Set(dictionaries.map(({ dictionary, forced }) => `${dictionary.words.length} ${forced}`)).size,
  ).toBe(1);
});

test('a search that gives up says where it looked', () => {
  const request = { gap: 3, source: englishDictionary('full', 4), setter: lookAhead };
  expect(findCounterexample(request, { timeLimit: 0 }).reason).toMatch(/among [\d,]+ words of 4 letters/);
});

describe('a faulty rule', () => {
  const dictionary = dictionaryOf(['form', 'from', 'quiz']);

  test('may reorder what it is given', () => {
    const sorting = (families) => families.reverse()[0];
    expect(explainGap(dictionary, sorting)).toEqual(explainGap(dictionary, neverMisses));
  });

  test('is refused with its input if it returns something else', () => {
    expect(() => solve(dictionary, { setter: () => 0 })).toThrow(
      /one of the families.*the guess “f” with the words form, from,? and quiz/,
    );
  });

  test('is refused if it remembers earlier calls', () => {
    let calls = 0;
    const setter = (families) => families[calls++ % 2];
    expect(() => solve(dictionary, { setter })).toThrow('two different answers');
  });

  test('gets no certificate, which would speak of another setter', () => {
    expect(() => library.certify(dictionary, { setter: missFirst })).toThrow(library.InputError);
  });
});
