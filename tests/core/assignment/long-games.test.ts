// The programs here are written as a student would write them, on strings and with none of the core.
import { strFromU8, unzlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { generateSuite } from '../../../src/lib/core/assignment/generate.ts';
import { answersOf, longGames, RANDOM_GAMES } from '../../../src/lib/core/assignment/long-games.ts';
import { suiteFiles } from '../../../src/lib/core/assignment/suite-files.ts';
import { dictionaryOf } from '../../../src/lib/core/words/dictionary.ts';

const size = ({ words }) => words.length;
const count = ({ pattern }, letter) => pattern.split(letter).length - 1;
const byText = (a, b) => (a < b ? -1 : +(a > b));
const backwards = ({ pattern }) => [...pattern].reverse().join('');

/** `choose` is given the families in alphabetical order. */
function play({ words, length, guesses }, choose) {
  let [left, pattern, misses] = [words.filter((word) => word.length === length), '-'.repeat(length), 0];
  return guesses.map((letter) => {
    const families = new Map();
    for (const word of left) {
      let key = '';
      for (let p = 0; p < length; p++) key += word[p] === letter ? letter : pattern[p];
      families
        .set(key, families.get(key) ?? [])
        .get(key)
        .push(word);
    }
    const sorted = [...families.keys()].sort().map((key) => ({ pattern: key, words: families.get(key) }));
    ({ pattern, words: left } = choose(sorted, letter));
    if (!pattern.includes(letter)) misses++;
    return `${pattern} ${misses}`;
  });
}

const largest = (tie) => (families, letter) =>
  families.sort((a, b) => size(b) - size(a) || tie(a, b, letter))[0];
const fewest = (then) => largest((a, b, letter) => count(a, letter) - count(b, letter) || then(a, b));
const javaHash = ({ pattern }) =>
  [...pattern].reduce((hash, cell) => (31 * hash + cell.charCodeAt(0)) | 0, 0);
const bucket = (family) => (javaHash(family) ^ (javaHash(family) >>> 16)) & 15;

const RIGHT = {
  alphabetical: largest(() => 0),
  fewest: fewest(() => 0),
  rightmost: fewest((a, b) => byText(backwards(b), backwards(a))),
};
const HASH_ORDER = largest((a, b) => bucket(a) - bucket(b));
const FEWEST_THEN_HASH_ORDER = fewest((a, b) => bucket(a) - bucket(b));

const WRONG = {
  'compares each family with the previous one': (families) =>
    families.findLast((family, i) => i === 0 || size(family) > size(families[i - 1])),
  'never updates the running maximum': (families) =>
    families.findLast((family) => size(family) > size(families[0])) ?? families[0],
  'chooses between all hits and the miss': (families, letter) => {
    const hits = families.filter((family) => count(family, letter) > 0);
    const miss = families.find((family) => !hits.includes(family));
    return miss && size(miss) >= size({ words: hits.flatMap(({ words }) => words) })
      ? miss
      : RIGHT.alphabetical(hits);
  },
};

const gamesOf = (groups) => groups.flatMap(({ games }) => games);
const passes = (groups, choose) =>
  gamesOf(groups).every((game) => play(game, choose).join() === answersOf(game).join());

describe.each([
  ['alphabetical', 1],
  ['fewest', 2],
  ['rightmost', 3],
  ['fewest-then-any', 4],
])('the long games for the %s rule, with seed %i', (ties, seed) => {
  const groups = longGames({ ties, seed });
  const fair = groups.filter((group) => group.fair);

  test('pass a program that follows the rule, and fail any other way to settle a tie', () => {
    const programs = { ...RIGHT, HASH_ORDER, FEWEST_THEN_HASH_ORDER };
    const withTies = groups.filter((group) => !group.fair);
    expect(Object.keys(programs).filter((name) => passes(withTies, programs[name]))).toEqual(
      ties in RIGHT ? [ties] : ['fewest', 'rightmost', 'FEWEST_THEN_HASH_ORDER'],
    );
  });

  test.each(Object.keys(WRONG))('fail a program that %s, even without ties', (bug) => {
    expect(passes(fair, WRONG[bug])).toBe(false);
  });

  test('meet no tie where they are fair, and are still many, long and varied', () => {
    let choices = 0;
    const refusingTies = (families) => {
      const [first, second] = families.sort((a, b) => size(b) - size(a));
      if (second) choices++;
      return second && size(second) === size(first) ? second : first;
    };
    expect([passes(fair, refusingTies), choices > 2 * RANDOM_GAMES]).toEqual([true, true]);
    const games = gamesOf(fair);
    expect(games.length).toBeGreaterThanOrEqual(RANDOM_GAMES);
    expect(new Set(games.map(({ length }) => length)).size).toBeGreaterThan(12);
    expect(games.map(size)).toEqual(games.map(size).sort((a, b) => a - b));
    expect(size(games.at(-1))).toBeGreaterThan(2000);
    expect(games.some((game) => !answersOf(game).at(-1).includes('-'))).toBe(true);
  });

  test('make no guess after the word is spelled, or after 25 misses', () => {
    const goesOn = (answer) => answer.includes('-') && !answer.endsWith(' 25');
    expect(gamesOf(groups).filter((game) => !answersOf(game).slice(0, -1).every(goesOn))).toEqual([]);
  });
});

test('the games follow from the seed alone, and the fair ones are part of the whole', () => {
  const groupsOf = (words, options) => generateSuite(dictionaryOf(words), { lists: 40, ...options }).groups;
  const groups = groupsOf(['cat', 'cot'], { fairOnly: true });
  expect(groups).toEqual(longGames({ ties: 'fewest', seed: 1, lists: 40 }).filter(({ fair }) => fair));
  expect(groupsOf(['éa', 'ab'], { fairOnly: true })).toEqual(groups);
  expect(groupsOf(['cat', 'cot'], { fairOnly: true, seed: 2 })).not.toEqual(groups);
});

test('each file holds every game, and no Java constant is too long', () => {
  const groups = longGames({ ties: 'fewest', seed: 1, lists: 150 });
  const files = suiteFiles({ ties: 'fewest', seed: 1, cases: [], missing: [], groups });
  const { lists } = JSON.parse(files['expected.json']);
  for (const { name, games } of groups) {
    const read = lists.flatMap(({ length, words, games }) =>
      games
        .filter(({ group }) => group === name)
        .map(({ guesses, secret }) => ({ length, words: words.split(' '), guesses: [...guesses], secret })),
    );
    expect(read.map((game) => JSON.stringify(game)).sort()).toEqual(
      games.map((game) => JSON.stringify(game)).sort(),
    );
  }
  const text = lists.flatMap(({ length, words, games }) => [
    `words ${length} ${words}`,
    ...games.map((game) => Object.values(game).join(' ')),
  ]);
  for (const file of ['EvilHangmanTest.java', 'test_evil_hangman.py']) {
    const pieces = files[file].split(/GAMES = /)[1].match(/[\w+/=]+/g);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(65_535);
    expect(strFromU8(unzlibSync(Buffer.from(pieces.join(''), 'base64'))).split('\n')).toEqual(text);
  }
});
