import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../../../src/lib/core/hangman/solver.ts';
import { spell } from '../../../../src/lib/core/words/dictionary.ts';
import { readWordList, readWords } from '../../../../src/lib/core/words/formats/read.ts';
import { listHabits, typedWith, unlessRefused } from '../../habits.ts';

const read = (text) =>
  [...readWordList(text).byLength.values()]
    .flatMap((each) => each.words.map((word) => spell(each, word)))
    .sort();
const holds = (property) => fc.assert(property, { numRuns: 100, seed: 19 });
const lists = fc.shuffledSubarray('bake cake lake form quiz café they sun planet river'.split(' '), {
  minLength: 3,
});

const MEANINGS = ['to cook in an oven', 'a sweet food', 'something that is wide, and wet'];
const linesOf = (pattern, words) =>
  words.map((word, i) =>
    pattern.replace(
      /[WCMK]/g,
      (part) => ({ W: word, C: word.toUpperCase(), M: MEANINGS[i % 3], K: 900 - 7 * i })[part],
    ),
  );

test.each([
  'W',
  'W,',
  '“W”',
  '‘W’,',
  '`W`',
  '*W*',
  '$W$',
  '\\emph{W}',
  'W (noun)',
  'W K',
  'K W',
  'W\tK',
  'W: K',
  'W (K)',
  'W - M',
  'W – M',
  'W: M',
  '**W**: M',
  'W (n.) M',
  'C M [n -S]',
  'W\tM',
  'W/DGS',
])('a list of %j is read in any mix of habits', (pattern) => {
  holds(
    fc.property(
      lists,
      listHabits,
      (words, habits) =>
        void expect(read(typedWith(habits, linesOf(pattern, words)))).toEqual(words.toSorted()),
    ),
  );
});

test.each([
  'W M',
  '<li>W</li>',
  'W.',
  'W \\\\',
  'W & K \\\\',
  'W=K',
  'W (M)',
  'W; M',
  '"W": K,',
  'W -> M',
  'W_NN',
  '(W)',
])('a list of %j is read the same or refused', (pattern) => {
  holds(
    fc.property(lists, listHabits, (words, habits) => {
      const sorted = words.toSorted();
      expect(unlessRefused(() => read(typedWith(habits, linesOf(pattern, words))), sorted)).toEqual(sorted);
    }),
  );
});

test('a Markdown table, JSON and a printed list are read under any title', () => {
  holds(
    fc.property(lists, listHabits, fc.constantFrom('', '  ', '\t'), (words, habits, indent) => {
      const forms = [
        ['| Term |', '|---|', ...linesOf('| W |', words)],
        ['| # | Word | Meaning |', '|--|--|--|', ...linesOf('| K | W | M |', words)],
        ['| Begriff | Bedeutung |', '|--|--|', ...linesOf('| **W** | M |', words)],
        [`words = ${JSON.stringify(words)}`],
        ...[words, { words }, words.map((word) => ({ word }))].map((value) =>
          JSON.stringify(value, null, indent).split('\n'),
        ),
      ];
      for (const lines of forms) {
        const text = typedWith({ ...habits, marker: '', comment: '' }, lines);
        expect(read(text), text).toEqual(words.toSorted());
      }
    }),
  );
});

test('a count above the words is checked', () => {
  holds(
    fc.property(lists, fc.constantFrom('W', 'W/DGS', 'W K'), (words, pattern) => {
      const lines = [words.length, ...linesOf(pattern, words)];
      expect(read(lines.join('\n'))).toEqual(words.toSorted());
      expect(() => read(lines.slice(0, -1).join('\n'))).toThrow(`Line 1 promises ${words.length} words`);
    }),
  );
});

test.each([
  ['hunspell.dic', 5, 2],
  ['definitions.txt', 4, 3],
])('%s has %i words, and forces %i misses', (name, count, misses) => {
  const { dictionary } = readWords(readFileSync(`tests/fixtures/misread/${name}`, 'utf8'));
  expect([dictionary.words.length, solve(dictionary).lower]).toEqual([count, misses]);
});

test.each([
  'fun, pun, and run.',
  'fun, pun and run',
  'fun\npun\nWeek 2\nrun',
  'Begriff;Sinn\nfun;a joy\npun;a joke\nrun;to jog',
  '**fun**\n**pun**\n**run**',
  'List\n- fun\n- pun\n- run',
  'Nouns: fun pun\nVerbs: run',
  'fun\nMore words:\npun\nrun',
])('%j holds three words', (text) => {
  expect(read(text)).toEqual(['fun', 'pun', 'run']);
});

test('a comment or a remark that is left out is reported', () => {
  expect(readWordList('fun # sun\npun (bun)').leftOut.map(({ examples }) => examples)).toEqual([
    ['# sun'],
    ['(bun)'],
  ]);
});

test.each([
  ['big: large, huge\nfun: joy, play', 'Line 1 may explain its first word'],
  ['String[] words = {"fun", "pun"};', 'Line 1 has a bracket'],
  ['bake\n  to cook in an oven\ncake\n  a sweet food', 'looks like a sentence'],
  ['fun_1\npun_2\nrun', 'Line 1 has "fun_1"'],
  ['{"count": 3, "words": ["fun"]}', 'promises 3 words'],
])('%j is refused', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
