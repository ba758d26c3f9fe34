// Runs the files that `assignment` writes, unedited, under Debian's JDK, JUnit and pytest.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { presetOf } from '../../src/lib/core/assignment/courses/courses.ts';
import { handedOutJava } from '../../src/lib/core/assignment/courses/java.ts';

const CLI = resolve('dist/cli.js');
const SOLUTIONS = 'tests/fixtures/solutions';
const JUNIT = `junit-jupiter-api junit-jupiter-engine junit-platform-commons junit-platform-console
  junit-platform-engine junit-platform-launcher junit-platform-reporting opentest4j apiguardian-api picocli`
  .split(/\s+/)
  .map((name) => `/usr/share/java/${name}.jar`)
  .join(':');

const root = mkdtempSync(join(tmpdir(), 'courses-'));
afterAll(() => rmSync(root, { recursive: true }));

/** The system's own programs come first, before any that a version manager has put on the path. */
const run = (cwd, [program, ...args], env = {}) =>
  spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    env: {
      ...process.env,
      PATH: `/usr/bin:${process.env.PATH}`,
      JAVA_TOOL_OPTIONS: '-XX:TieredStopAtLevel=1',
      ...env,
    },
  });

function writeAll(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

function assignment(line) {
  const folder = mkdtempSync(join(root, 'run-'));
  execFileSync(process.execPath, [CLI, 'assignment', ...line.split(' ')], { cwd: folder, stdio: 'pipe' });
  return folder;
}

function solution(course, edit = (code) => code) {
  const read = (path) => readFileSync(join(SOLUTIONS, path), 'utf8');
  const files = readdirSync(join(SOLUTIONS, course)).map((name) => [name, read(`${course}/${name}`)]);
  if (course !== 'duke')
    files.push(['Greedy.java', `${course === 'byu' ? 'package hangman; ' : ''}${read('Greedy.java')}`]);
  return Object.fromEntries(files.map((file) => file.map(edit)));
}

const withPackage = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, code]) => [`${name}.java`, `package hangman; ${code}`]),
  );

/** Returns a function from a flaw to the numbers of tests that passed and the names of those that failed. */
function junit(options, files) {
  const folder = join(assignment(`${options} --out tests`), 'tests');
  writeAll(folder, files);
  const sources = readdirSync(folder).filter((name) => name.endsWith('.java'));
  const { status, stderr } = run(folder, ['javac', '-cp', JUNIT, '-d', 'out', ...sources]);
  expect(status, stderr).toBe(0);
  return (FLAW = '') => {
    const launcher = 'org.junit.platform.console.ConsoleLauncher';
    const { stdout } = run(folder, ['java', '-cp', `${JUNIT}:out`, launcher, '--scan-classpath', 'out'], {
      FLAW,
    });
    return {
      passed: Number(/(\d+) tests successful/.exec(stdout)?.[1]),
      failed: [...stdout.matchAll(/methodName = '(\w+)'/g)].map(([, name]) => name),
    };
  };
}

function pytest(options, files) {
  const folder = join(assignment(`${options} --out tests`), 'tests');
  writeAll(folder, files);
  return (FLAW = '') => {
    const { stdout } = run(folder, ['python3', '-m', 'pytest', '-q'], { FLAW });
    return {
      passed: Number(/(\d+) passed/.exec(stdout)?.[1]),
      failed: [...stdout.matchAll(/^FAILED \S+::(\w+)/gm)].map(([, name]) => name),
    };
  };
}

describe('the tests run as downloaded', () => {
  test.each([
    ['washington', 10, 'charges-hits', 'chargesHits'],
    ['texas', 10, 'rightmost', 'fewestOrRightmost'],
    ['byu', 9, 'no-narrowing', 'noNarrowing'],
  ])('%s', (course, passed, flaw, failure) => {
    const handedOut = course === 'byu' ? withPackage(handedOutJava(presetOf(course))) : {};
    const outcome = junit(`--course ${course}`, { ...solution(course), ...handedOut });
    expect(outcome()).toEqual({ passed, failed: [] });
    expect(outcome(flaw).failed).toContain(failure);
  });

  test('with another class name and tie rule', () => {
    const renamed = solution('washington', (code) => code.replaceAll('HangmanManager', 'Game'));
    const outcome = junit('--course washington --class Game --ties rightmost', renamed);
    expect(outcome('rightmost')).toEqual({ passed: 10, failed: [] });
    expect(outcome().failed).toContain('alphabeticalOrRightmost');
  });

  test('duke, however the open ties are settled', () => {
    const outcome = pytest('--course duke', solution('duke'));
    expect([outcome(), outcome('last-seen')]).toEqual(Array(2).fill({ passed: 6, failed: [] }));
    expect(outcome('by-count').failed).toContain('test_fair_by_count');
  });

  test('duke, in another module, with three arguments and a global that only the main program sets', () => {
    const edit = (code) =>
      code.replace('CleverHangman', 'evil').replace(', debug):', '):\n    assert not DEBUG');
    expect(pytest('--course duke --class evil', solution('duke', edit))()).toEqual({ passed: 6, failed: [] });
  });
});

describe('the adapter works once its example is filled in', () => {
  const printed = (file) =>
    execFileSync(process.execPath, [CLI, 'assignment', '--print', file], { encoding: 'utf8' });

  test('in Java', () => {
    const filled = printed('junit')
      .replace(/throw new Unsupported.*\s+\/\/ For example:/, '')
      .replace(/^ {8}\/\/ /gm, '');
    const files = solution('washington', (code) =>
      code.replaceAll('HangmanManager', 'Hangman').replace('record', 'guess'),
    );
    const outcome = junit('--seed 1', { ...files, 'EvilHangmanTest.java': filled });
    expect(outcome()).toEqual({ passed: 10, failed: [] });
    expect(outcome('by-last').failed).toContain('byLast');
  });

  test('in Python', () => {
    const filled = printed('pytest')
      .replace(/raise NotImpl.*\s+# For example:/, '')
      .replace(/^( {4})# ?/gm, '$1');
    const hangman = `from CleverHangman import getNewWordList
class Hangman:
    def __init__(self, words, length, left): self.words, self.shown, self.left = words, "_" * length, left
    def pattern(self): return self.shown
    def guesses_left(self): return self.left
    def guess(self, letter):
        self.shown, self.words = getNewWordList(self.shown, letter, self.words, False)
        self.left -= letter not in self.shown
`;
    const outcome = pytest('--seed 1', { ...solution('duke'), 'test_evil_hangman.py': hangman + filled });
    expect(outcome('alphabetical')).toEqual({ passed: 10, failed: [] });
    expect(outcome('by-last').failed).toContain('test_fair_by_last');
  });
});
