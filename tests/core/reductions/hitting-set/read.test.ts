import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../src/lib/core/input-error.ts';
import { hittingSet } from '../../../../src/lib/core/reductions/hitting-set/reduction.ts';
import { readSets, readSetsWithNotes } from '../../../../src/lib/core/reductions/hitting-set/read.ts';
import { listHabits, typedOut } from '../../text/habits.ts';

const clean = { elements: ['a', 'b', 'c'], sets: [[0, 1], [2], [0, 1, 2]] };

test.each([
  'a b\nc\na b c',
  '```\na b\n\nc\na b c\n```',
  '\uFEFFb,a,\r\nc,,\r\n,,\r\n\r\na, b, c\r\n',
  'sep=;\na;b\nc\na;b;c',
  'a\tb\nc\na;b;c',
  '"a","b"\n"c"\na b c a',
  '# a comment\nMy sets:\n{a, b}\n{c}\n{a b c}',
  '• “a”, “b”\n• c\u200B\n• a,\u00A0b, c.',
  '**Sets**\n(a) a b // one\n(b) c % two\n(c) a b c',
  "sets = [{'a', 'b'}, ('c',), ['a', 'b', 'c']]",
  'Sets: {a, b}; {c}; {a,\n b, c}',
  'U = {a, b, c}\nF = {{a, b}, {c}, {a, b, c}}',
  String.raw`\[ \mathcal{F} = \left\{ \{a, b\}, \{c\}, \{a,\, b, c\} \right\} \]`,
  '[["\\u0061", "b"], ["c"], ["a", "b", "c"]]',
  'F = {{a, b}, {c}, {a, b, c}}',
  '[["a", "b"], ["c"], ["a", "b", "c"]]',
  '[\n  ["a", "b"],\n  ["c"],\n  ["a", "b", "c"]\n]',
])('%j is the same three sets', (text) => expect(readSets(text)).toEqual(clean));

test.each([
  'S1 = {a, b}\nS2: c\nS3: a, b, c',
  'S1 = {a, b}, S2 = {c}, S3 = {a, b, c}.',
  '{"S1": ["a", "b"], "S2": ["c"], "S3": ["a", "b", "c"]}',
  "{'S1': {'a', 'b'},\n 'S2': {'c'},\n 'S3': {'a', 'b', 'c'}}",
  '| Set | Elements |\n|---|---|\n| S1 | a, b |\n| S2 | c |\n| S3 | {a, b, c} |',
  'Universe: a b c\nS1: a b\nS2: c\nS3: a b c',
])('%j keeps the names of its sets', (text) => {
  const family = readSets(text);
  expect(family).toEqual({ ...clean, names: ['S1', 'S2', 'S3'] });
  expect(hittingSet.problem.labelSet(family, 1)).toBe('set S2');
  expect(hittingSet.problem.nameSet(family, 1)).toEqual(['set S2']);
});

test('what is not a set is reported', () => {
  expect(readSetsWithNotes('Week 3:\nU = {a, b}\n{a}\n{b}').notes).toEqual([
    'Skipped line 1 as a title: “Week 3:”.',
    'Read “U” on line 2 as the list of all elements, not as a set.',
  ]);
});

const NAMES = [
  ['a', 'b', 'c', 'd', 'e'],
  ['1', '2', '3', '4', '5'],
  ['x1', 'x2', 'x3', 'x4', 'x5'],
  ['Ann', 'Bob', 'Cyd', 'Éva', 'Zoë'],
];
const instances = fc
  .constantFrom(...NAMES)
  .chain((names) => fc.array(fc.subarray(names, { minLength: 1 }), { minLength: 2, maxLength: 5 }));
const setHabits = fc.record({
  separator: fc.constantFrom(' ', ', ', ',', ';', '\t', ' | '),
  quotes: fc.constantFrom('', '""', "''", '“”', '‘’'),
  brackets: fc.constantFrom(['', ''], ['{', '}'], ['(', ')'], ['[', ']'], ['$\\{', '\\}$']),
  name: fc.constantFrom('', 'S#: ', 'S_{#} = ', 'Set #: '),
  extra: fc.constantFrom('', '', 'k = 2', 'where k is small', 'n = 5, m = 3'),
});

test('sets written in any mix of habits are read the same, or refused', () => {
  fc.assert(
    fc.property(instances, setHabits, listHabits, (sets, habits, list) => {
      const { separator, quotes, brackets, name, extra } = habits;
      const lines = sets.map((set, j) => {
        const elements = set.map((element) => (quotes ? quotes[0] + element + quotes[1] : element));
        return name.replace('#', `${j + 1}`) + brackets[0] + elements.join(separator) + brackets[1];
      });
      const text = typedOut(extra ? [...lines, extra] : lines, list);
      try {
        const family = readSets(text);
        expect(
          family.sets.map((set) => set.map((e) => family.elements[e])),
          text,
        ).toEqual(sets);
      } catch (error) {
        // Bare numbers may be counts, and a bare name that is used once may be a title.
        const isPlain = !extra && !list.bareTitle && (name || brackets[0] || sets[0][0].match(/^[a-e]$|^x/));
        if (!(error instanceof InputError) || isPlain) throw error;
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('names between commas may have spaces', () => {
  expect(readSets('New York, Oslo\nNew York')).toEqual({
    elements: ['New York', 'Oslo'],
    sets: [[0, 1], [0]],
  });
});

test.each(['item1 item2\nitem3 item4', 'Sat Sun\nMon Tue'])('%j has no heading', (text) =>
  expect(readSets(text).sets).toHaveLength(2),
);

test('a PACE file loses its header and comments, and numbers sort as numbers', () => {
  expect(readSets('c hello\np hs 10 2\n10 2\n2')).toEqual({ elements: ['2', '10'], sets: [[0, 1], [0]] });
});

test.each(
  [
    ['', 'There are no sets'],
    ['a b\n{}', 'Line 2: this set is empty'],
    ['a b\n∅', 'Line 2: this set is empty'],
    ['S1:\nS2: a', 'Line 1: this set is empty'],
    ['a b\n{a, b', 'Line 2: the bracket “{” is never closed'],
    ['Week 3,,\n,,\na,b\nb,c', 'and # before a title'],
    ['Set,Members\nset1,a,b\nset2,b,c', 'Line 1: “Set Members” may be a title'],
    ['element_1;element_2\na;b\nb;c', 'may be a title'],
    ['My sets\na b\nb c', 'may be a title'],
    ['{a, b} first', '“first” is not inside a pair of brackets'],
    ['Exercise 3\n1 2\n2 3', 'Line 1: “Exercise 3” may be a title'],
    ['Meeting times\nMon Tue\nTue Wed', 'may be a title'],
    ['Exercise 3: hitting set\na b\nb c', 'line 2 has no name'],
    ['a b\nb c\nand so on', 'Line 3: “and so on” may be a remark'],
    ['A = 1 2\nB = 2 3\nk = 2', '“k” looks like a number'],
    ['X = {1, 2, 3}\nS1 = {1, 2}\nS2 = {3}', 'may be the list of all elements'],
    ['U = {1, 2}\nS1 = {1, 2}\nS2 = {3}', 'it lacks “3”'],
    ['S1: a\nS1: b', 'the name of two sets'],
    ['4 3\n1 2\n2 3\n4', 'may be a count'],
    ['2 3\n5 6 7\n2\n1 2\n1\n3', 'counts, costs and sizes'],
    ['2 1 3\n2 3 4\n1 4', 'may be the size of its set'],
    ['1 2 0\n2 3 0', 'may only mark its end'],
    ['S1\ta\tb\nS2\tb\tc', 'may be a name'],
    ['[[1, 1, 0], [0, 1, 1]]', 'A matrix'],
    ['110\n011', 'rows of 0s and 1s'],
    ['a, b; b, c', 'two kinds of separator'],
    ['a, b and c\nc, d', 'may be one element or several'],
    ['Mon, Tue\nWed Thu', 'may be one element or several'],
    ['{\na b\nc d\n}', 'may be a new set'],
    ['{1, 2, ..., 9}', '“.” cannot be part of the name'],
    ['1-3 5', 'may be one element or several'],
    ['A b\na c', 'differ only in case'],
    ['x₁ x2\nx1 x3', 'differ only in how they are written'],
    ['[1] [2, 3]\n[2] [1]', 'may number this line'],
    ['[\n[1],\n[null]]', 'Line 3: null is not an element'],
    ['{"sets": [[1]], "k": 2}', '[1] is not an element'],
    ['p hs 2 1\n1 3', '“3” is not an element'],
    ['p ds 2 1\n1 2', 'should be “p hs”'],
    ['['.repeat(50_000) + ']'.repeat(50_000), 'nested too deeply'],
    ['a "b', 'quotation mark'],
    ['a '.repeat(2_000_001), 'at most 4,000,000 characters'],
  ].map(([text, message]) => ({ text, message })),
)('refuses with $message', ({ text, message }) => {
  expect(() => readSets(text)).toThrow(message);
});
