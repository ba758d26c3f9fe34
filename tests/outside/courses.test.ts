// Runs the courses' adapters, and the files that `assignment` writes, unedited, under Debian's JDK, JUnit and pytest.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { adapterOf } from '../../src/lib/core/assignment/courses/adapter.ts';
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
const run = (cwd, [program, ...args], env = {}, input = '') =>
  spawnSync(program, args, {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 1e8,
    env: {
      ...process.env,
      PATH: `/usr/bin:${process.env.PATH}`,
      JAVA_TOOL_OPTIONS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
      ...env,
    },
  });

function folderOf(files, folder = mkdtempSync(join(root, 'run-'))) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The solutions named after a course share a setter, whose flaw is chosen by the environment. */
function solution(name, edit = (code) => code) {
  const read = (path) => readFileSync(join(SOLUTIONS, path), 'utf8');
  const files = readdirSync(join(SOLUTIONS, name)).map((file) => [file, read(`${name}/${file}`)]);
  if (['washington', 'texas', 'byu'].includes(name))
    files.push(['Greedy.java', `${name === 'byu' ? 'package hangman; ' : ''}${read('Greedy.java')}`]);
  return Object.fromEntries(files.map((file) => file.map(edit)));
}

const once = (make, made) => () => (made ??= make());

describe('an adapter', () => {
  const GAME = 'game 4 6\nally\ncool\ngood\nhood\nox\nwooden\nguess e\nguess o\nguess c\nguess d\n';
  const RIGHT = ['---- 1', '-oo- 1', '-oo- 2', '-ood 2'];

  /** Builds once, and returns a function from a flaw to the answers in two games. */
  function built(course, files) {
    const adapter = adapterOf(presetOf(course));
    const folder = folderOf({ ...files, ...adapter.files });
    const { status, stdout } = run(folder, ['sh', '-c', adapter.build]);
    expect(status, stdout).toBe(0);
    return (FLAW = '', games = GAME + GAME) =>
      run(folder, ['sh', '-c', adapter.run], { FLAW }, games).stdout.trimEnd().split('\n');
  }
  const adapters = Object.fromEntries(
    ['washington', 'texas', 'byu', 'duke'].map((course) => [
      course,
      once(() => built(course, solution(course))),
    ]),
  );

  test.each(Object.keys(adapters))('for %s answers for code that prints, and closes its output', (course) => {
    expect(adapters[course]()('closes')).toEqual([...RIGHT, ...RIGHT]);
  });

  test('for byu does not ask about words of one letter, which the course rules out', () => {
    expect(adapters.byu()('', 'game 1 2\na\ni\nguess a\nguess i\n')).toEqual(['- 1', 'i 1']);
  });

  test.each([
    [
      'washington',
      'returns-one',
      1,
      /record\('o'\) returned 1, but the pattern -oo- shows the letter 2 times/,
    ],
    ['washington', 'no-narrowing', 2, /words\(\) kept cool beside good/],
    ['washington', 'forgets-guesses', 0, /guesses\(\) returned \[\], but the guesses so far are \[e\]/],
    ['washington', 'takes-repeats', 2, /must throw IllegalArgumentException when a miss is guessed again/],
    ['washington', 'never-ends', 2, /must throw IllegalStateException when no guesses are left/],
    ['washington', 'throws', 0, /threw .*IllegalStateException: no "family".* \(Greedy.java, line \d+\)/],
    ['washington', 'asks', 0, /Only the main program may ask for typed input/],
    ['washington', 'exits', 0, /called System.exit/],
    ['texas', 'stale-sizes', 2, /makeGuess\('c'\) must return the size of each family, \{-oo-=2, coo-=1\}/],
    ['texas', 'no-narrowing', 2, /numWordsCurrent\(\) returned 3, but .* is 2/],
    ['texas', 'forgets-guesses', 0, /getGuessesMade\(\) returned \[\]/],
    ['texas', 'stale-round', 2, /prepForRound must begin afresh/],
    ['texas', 'any-secret', 2, /getSecretWord\(\) must return one of the words that are left/],
    ['byu', 'longer-words', 0, /makeGuess\('e'\) kept wooden/],
    ['byu', 'takes-repeats', 2, /must throw GuessAlreadyMadeException/],
    ['duke', 'no-narrowing', 2, /getNewWordList kept cool, which does not fit -oo-/],
    ['duke', 'words-only', 0, /must return a template and a list of words/],
    ['duke', 'throws', 0, /KeyError: 'e' \(CleverHangman.py, line \d+\)/],
    ['duke', 'grows', 0, /MemoryError/],
    ['duke', 'asks', 0, /asks for typed input/],
    ['duke', 'exits', 0, /SystemExit/],
  ])('for %s reports the flaw %s', (course, flaw, turn, sentence) => {
    const answers = adapters[course]()(flaw);
    expect(answers.slice(0, turn)).toEqual(RIGHT.slice(0, turn));
    expect(answers[turn]).toMatch(/^error /);
    expect(answers[turn]).toMatch(sentence);
  });

  test('takes Java in any folder, package and encoding, with static state, beside broken files', () => {
    const { 'HangmanManager.java': manager, 'Greedy.java': greedy } = solution('washington', (code) =>
      code
        .replace('final SortedSet', 'static final SortedSet')
        .replace('Collection<String> dict', 'Set<String> dict'),
    );
    const answers = built('washington', {
      'my work/src/HangmanManager.java': `\uFEFF/* package none; */\r\npackage hw4;\r\n${manager}`,
      'my work/src/Greedy.java': Buffer.from(`package hw4; // Zoë\n${greedy}`, 'latin1'),
      'my work/Notes.java': 'not Java',
      '__MACOSX/._HangmanManager.java': '\0',
    });
    expect(answers()).toEqual([...RIGHT, ...RIGHT]);
  });
});

describe('test --course', () => {
  /** Also checks that the student's folder is as it was, and that the copy is gone. */
  function verdict(options, files, env = {}) {
    const [folder, TMPDIR] = [folderOf(files), folderOf({})];
    const before = readdirSync(folder, { recursive: true });
    const command = [process.execPath, CLI, 'test', '--json', ...options.split(' '), folder];
    const { status, stdout, stderr } = run(root, command, { TMPDIR, ...env });
    expect([readdirSync(folder, { recursive: true }), readdirSync(TMPDIR)]).toEqual([before, []]);
    return { status, stderr, ...JSON.parse(stdout || '{}') };
  }

  test.each([
    ['washington', 'washington-java16', 'alphabetical'],
    ['texas', 'texas-two-argument-constructor', 'fewest'],
    ['byu', 'byu', 'rightmost'],
  ])('%s passes %s under the %s rule', (course, name, ties) => {
    const passed = { status: 0, passed: true, ties, counterexample: null };
    expect(verdict(`--course ${course}`, solution(name))).toMatchObject(passed);
  });

  test('byu fails a program that counts the fewest letters over all families', () => {
    const { status, counterexample } = verdict('--course byu', solution('byu-fewest-over-all'));
    expect(status).toBe(1);
    expect(counterexample.words).toHaveLength(5);
    expect(counterexample.reason).toMatch(/must return the words that are left, but returned null/);
  });

  test('duke passes any choice among the ties left open, in another module, unless another rule is given', () => {
    const files = solution('duke', (code) =>
      code.replace('CleverHangman', 'src/evil').replace(', debug):', '):\n    assert not DEBUG'),
    );
    expect(verdict('--course duke --class evil', files, { FLAW: 'last-seen' }).passed).toBe(true);
    expect(verdict('--course duke --class evil --ties rightmost', files).passed).toBe(false);
  });

  test.each([
    [
      'washington',
      'return max - game.misses;',
      'return',
      /does not compile[^]*\nHangmanManager.java:\d+: error/,
    ],
    ['duke', 'debug):', 'debug)', /Python cannot read your code[^]*line \d+/],
    ['duke', 'CleverHangman', 'cleverhangman', /no file called CleverHangman.py/],
  ])('%s: with %s changed to %s, the build fails', (course, from, to, message) => {
    const files = solution(course, (code) => code.replace(from, to));
    expect(verdict(`--course ${course}`, files)).toMatchObject({
      status: 1,
      passed: false,
      games: 0,
      counterexample: null,
      buildError: expect.stringMatching(message),
    });
  });

  test('a machine without Java is not held against the student', () => {
    expect(verdict('--course texas', solution('texas'), { PATH: root })).toEqual({
      status: 2,
      stderr: expect.stringMatching(/needs a JDK .* no java on the path/),
    });
  });
});

function testsBeside(options, files) {
  const folder = folderOf({});
  const command = [CLI, 'assignment', ...options.split(' '), '--out', 'tests'];
  execFileSync(process.execPath, command, { cwd: folder, stdio: 'pipe' });
  return folderOf(files, join(folder, 'tests'));
}

/** Returns a function from a flaw to the number of tests that passed and the names of those that failed. */
function junit(options, files) {
  const folder = testsBeside(options, files);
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
  const folder = testsBeside(options, files);
  return (FLAW = '') => {
    const { stdout } = run(folder, ['python3', '-m', 'pytest', '-q'], { FLAW });
    return {
      passed: Number(/(\d+) passed/.exec(stdout)?.[1]),
      failed: [...stdout.matchAll(/^FAILED \S+::(\w+)/gm)].map(([, name]) => name),
    };
  };
}

describe('the tests run as downloaded', () => {
  test('washington, with another class name and tie rule', () => {
    const renamed = solution('washington', (code) => code.replaceAll('HangmanManager', 'Game'));
    const outcome = junit('--course washington --class Game --ties rightmost', renamed);
    expect(outcome('rightmost')).toEqual({ passed: 14, failed: [] });
    expect(outcome().failed).toContain('alphabeticalOrRightmost');
  });

  test('texas, where a stale second round costs only the longer games', () => {
    const outcome = junit('--course texas', solution('texas'));
    expect(outcome()).toEqual({ passed: 14, failed: [] });
    const { failed } = outcome('stale-round');
    expect(failed).toContain('smallGames');
    expect(failed).not.toContain('byCount');
  });

  test('byu, where only the random games catch a rare bug', () => {
    const handedOut = Object.entries(handedOutJava(presetOf('byu'))).map(([name, code]) => [
      `${name}.java`,
      `package hangman; ${code}`,
    ]);
    const files = { ...solution('byu-fewest-over-all'), ...Object.fromEntries(handedOut) };
    const { passed, failed } = junit('--course byu', files)();
    expect([passed, failed.sort()]).toEqual([11, ['largeGamesWithTies', 'smallGamesWithTies']]);
  });

  test('duke, however the open ties are settled', () => {
    const outcome = pytest('--course duke', solution('duke'));
    expect(outcome('last-seen')).toEqual({ passed: 10, failed: [] });
    expect(outcome('by-count').failed).toContain('test_fair_by_count');
  });
});

describe('the tests for no course work once their example is filled in', () => {
  const printed = (file) =>
    execFileSync(process.execPath, [CLI, 'assignment', '--print', file], {
      encoding: 'utf8',
      maxBuffer: 1e8,
    });

  test('in Java', () => {
    const filled = printed('junit').replace(
      /throw new Unsupported.*\s+\/\/ For example:((?:\s+\/\/.*)+)/,
      (_, example) => example.replaceAll('// ', ''),
    );
    const files = solution('washington', (code) =>
      code.replaceAll('HangmanManager', 'Hangman').replace('record', 'guess'),
    );
    const outcome = junit('--fair', { ...files, 'EvilHangmanTest.java': filled });
    expect(outcome()).toEqual({ passed: 14, failed: [] });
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
    const outcome = pytest('--fair', { ...solution('duke'), 'test_evil_hangman.py': hangman + filled });
    expect(outcome('alphabetical')).toEqual({ passed: 14, failed: [] });
    expect(outcome('by-last').failed).toContain('test_fair_by_last');
  });
});
