// What the autograder's files say. tests/outside/gradescope.test.ts runs them.
import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { COURSE_IDS, presetOf } from '../../../src/lib/core/assignment/courses/courses.ts';
import { generateSuite } from '../../../src/lib/core/assignment/generate.ts';
import { autograderFiles } from '../../../src/lib/core/assignment/gradescope/autograder.ts';
import { packagesFor } from '../../../src/lib/core/assignment/gradescope/setup.ts';
import { englishDictionary } from '../../../src/lib/core/words/english.ts';

const suiteOf = (course?) => generateSuite(englishDictionary('common', 4), { course, lists: 20 });
const suite = suiteOf();
const settingsOf = (...given) => JSON.parse(autograderFiles(...given)['cases.json']);

test.each(COURSE_IDS)('the autograder for %s can name every bug that a case catches', (course) => {
  const { tests, bugs } = settingsOf(suiteOf(course), presetOf(course));
  const cases = tests.filter(({ catches }) => catches);
  expect(new Set(cases.flatMap(({ catches }) => catches))).toEqual(new Set(Object.keys(bugs)));
  // A program that keeps the wrong words behind the right pattern is caught by the adapter, which has its own message.
  if (presetOf(course).tally === 'words') return;
  for (const { catches, wrongAnswers } of cases)
    expect(wrongAnswers.flatMap(Object.values).flat()).toEqual(expect.arrayContaining(catches));
});

test('half of the points are for passing every test', () => {
  const { overall, tests } = settingsOf(suite, { run: './a' });
  expect(overall.points).toBe(sum(tests, ({ points }) => points));
});

test.each([
  [undefined, 0],
  ['long', 4],
  ['all', 14],
])('with %s hidden, %i tests are', (hidden, count) => {
  expect(settingsOf(suite, { run: './a' }, { hidden }).tests.filter((test) => test.hidden)).toHaveLength(
    count,
  );
});

test('a command is data in cases.json, and changes no code', () => {
  const run = `./a "$(b)" '\n"""; \\`;
  const [plain, odd] = ['./a', run].map((command) =>
    autograderFiles(suite, { build: command, run: command }),
  );
  expect(Object.keys(odd).filter((name) => odd[name] !== plain[name])).toEqual(['cases.json']);
  expect(JSON.parse(odd['cases.json'])).toMatchObject({ build: run, run });
  expect(() => autograderFiles(suite, { run: ' ' })).toThrow(/Give the command/);
});

test.each([
  ['python3 hangman.py', {}, []],
  ['/usr/bin/g++ -o a *.cpp', {}, ['build-essential']],
  ['sh build.sh', { 'build.sh': '# Let us go\nclang++ a.cc' }, ['build-essential', 'clang']],
  ['./run', { 'Main.java': 'Node node;' }, ['Java']],
  ['cargo build', {}, ['build-essential', 'cargo']],
])('%s installs what it needs', (command, files, packages) => {
  expect(packagesFor([command], files)).toEqual(['python3', ...packages]);
});

test('Java is installed by its version, and put where the grader looks first', () => {
  const files = autograderFiles(suite, presetOf('washington'));
  expect(files['setup.sh']).toMatch(
    /openjdk-17-jdk-headless[^]*ln -sf .* \/usr\/local\/bin\/\n.*javac --release 17/,
  );
  expect(files['sandbox.py']).toContain('PATH = "/usr/local/bin:');
});
