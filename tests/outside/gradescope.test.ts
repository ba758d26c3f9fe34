// Runs the autograder as Gradescope does, under Debian's Python, JDK and g++. Its setup.sh is never run.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sum } from 'd3-array';
import { afterAll, describe, expect, test } from 'vitest';
import { presetOf } from '../../src/lib/core/assignment/courses/courses.ts';
import { generateSuite } from '../../src/lib/core/assignment/generate.ts';
import { autograderFiles } from '../../src/lib/core/assignment/gradescope/autograder.ts';
import { answersOf } from '../../src/lib/core/assignment/long-games.ts';
import { zipOf } from '../../src/lib/core/assignment/suite-files.ts';
import { englishDictionary } from '../../src/lib/core/words/english.ts';

const SOLUTIONS = 'tests/fixtures/solutions';
const PYTHON = { run: 'python3 hangman.py' };
const IS_ROOT = process.getuid() === 0;
const NOBODY = 65534;
const env = { PATH: '/usr/bin:/bin' };

const root = mkdtempSync(join(tmpdir(), 'gradescope-'));
// Anyone may enter, so that only the autograder's own guards keep a submission out.
chmodSync(root, 0o755);
afterAll(() => rmSync(root, { recursive: true }));

const suiteOf = (options = {}) => generateSuite(englishDictionary('common', 4), { lists: 60, ...options });
const SUITE = suiteOf();
const ONE_CASE = { ...SUITE, cases: SUITE.cases.slice(0, 1), groups: [] };

function writeAll(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

function greedy({ rule = 'alphabetical', choosing = '', answering = '' } = {}) {
  const code = readFileSync(join(SOLUTIONS, 'hangman.py'), 'utf8')
    .replace('RULE = "alphabetical"', `RULE = "${rule}"`)
    .replace('# before choosing', choosing.replaceAll('\n', '\n    '))
    .replace('# before answering', answering.replaceAll('\n', '\n    '));
  return { 'hangman.py': code };
}

/** Unpacks the zip as Gradescope does. */
function autograder(suite, program = PYTHON, options = {}) {
  const folder = mkdtempSync(join(root, 'run-'));
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'autograder.zip'), zipOf(autograderFiles(suite, program, options)));
  execFileSync('sh', ['-ec', 'unzip -q autograder.zip -d source; rm autograder.zip'], { cwd: folder });
  copyFileSync(join(folder, 'source/run_autograder'), join(folder, 'run_autograder'));
  function submit(files) {
    for (const old of ['submission', 'results']) rmSync(join(folder, old), { recursive: true, force: true });
    writeAll(join(folder, 'submission'), files);
  }
  function results() {
    const { output, tests } = JSON.parse(readFileSync(join(folder, 'results/results.json'), 'utf8'));
    const failed = tests.filter(({ status }) => status === 'failed');
    return {
      output,
      tests,
      share: sum(tests, ({ score }) => score) / sum(tests, ({ max_score }) => max_score),
      failures: Object.fromEntries(failed.map(({ name, output }) => [name, output])),
    };
  }
  function grade(files) {
    if (files) submit(files);
    const { status, stderr } = spawnSync('./run_autograder', { cwd: folder, env, encoding: 'utf8' });
    expect({ status, stderr: stderr.replace(/^Not sandboxed.*\n/, '') }).toEqual({ status: 0, stderr: '' });
    return results();
  }
  return { folder, submit, results, grade };
}

describe('marks', () => {
  test.each(['alphabetical', 'fewest', 'rightmost', 'fewest-then-any'])(
    "the grader's referee gives the suite's answers under %s",
    (ties) => {
      const suite = suiteOf({ ties });
      const check = `import json, referee
for ties, length, words, guesses, answers in json.load(open(0)):
    words, pattern = [word for word in words if len(word) == length], "-" * length
    for guess, answer in zip(guesses, answers):
        families, [pattern] = referee.split(words, pattern, guess, ties)
        assert pattern == answer.split()[0]
        words = families[pattern]
    print(".", end="")`;
      const games = suite.groups.flatMap(({ fair, games }) =>
        games.map((game) => [fair ? 'any' : ties, game.length, game.words, game.guesses, answersOf(game)]),
      );
      const cwd = join(autograder(suite).folder, 'source');
      const dots = execFileSync('python3', ['-c', check], { cwd, env, input: JSON.stringify(games) });
      expect(dots).toHaveLength(games.length);
    },
  );

  test('a fair suite passes any tie rule, and the others only their own', () => {
    expect(autograder(suiteOf({ fairOnly: true })).grade(greedy({ rule: 'most' })).share).toBe(1);
    const { grade } = autograder(suiteOf({ ties: 'rightmost' }));
    expect(grade(greedy({ rule: 'rightmost' }))).toMatchObject({
      share: 1,
      output: 'Tests passed: 15 of 15.',
    });
    const { share, failures } = grade(greedy({ rule: 'fewest' }));
    expect(share).toBeLessThan(0.5);
    expect(failures['fewest-or-rightmost']).toMatch(
      /families are tied[^]*Likely bug: your program settles a tie/,
    );
  });

  test('a program that passes every named case gets under half, and its smallest failing game', () => {
    const { share, failures } = autograder(SUITE).grade(greedy({ choosing: 'order = order[-5:]' }));
    expect(share).toBeLessThan(0.5);
    expect(Object.keys(failures).filter((name) => !/games|every/.test(name))).toEqual([]);
    expect(failures['large-games-with-ties']).toMatch(
      /^The words:(\s\w+){6}\nGuess \w:\n {2}right answer .*\n {2}your answer [^]*the best first:(\n {2}\S+ {2}\w+){6}$/,
    );
  });

  test('luck does not change a mark', () => {
    const { grade } = autograder({ ...SUITE, groups: [] });
    const byHash = greedy({ choosing: 'order = list(set(order))' });
    expect(grade(byHash).tests).toEqual(grade(byHash).tests);
    const { failures } = grade(greedy({ choosing: 'import random; random.shuffle(order)' }));
    expect(Object.keys(failures)).toEqual([
      ...SUITE.cases.filter(({ fair }) => !fair).map(({ name }) => name),
      'every-test',
    ]);
  });

  test.each([
    ['byu', 'byu-fewest-over-all', false],
    ['texas', 'texas-two-argument-constructor', true],
    ['washington', 'washington-java16', true],
  ])('%s: %s is right: %s', (course, name, isRight) => {
    const files = Object.entries(filesIn(join(SOLUTIONS, name))).map(([file, code]) => [
      `my work/src/${file}`,
      code,
    ]);
    const { share, output } = autograder(suiteOf({ course }), presetOf(course)).grade({
      ...Object.fromEntries(files),
      'my work/Notes.java': 'not Java',
    });
    expect(output).toMatch(/^Tests passed/);
    if (isRight) expect(share).toBe(1);
    else expect(share).toBeLessThan(0.5);
  });

  test('duke: a right module passes, and one that Python cannot read is told where', () => {
    const { grade } = autograder(suiteOf({ course: 'duke' }), presetOf('duke'));
    expect(grade(filesIn(join(SOLUTIONS, 'duke'))).share).toBe(1);
    expect(grade({ 'CleverHangman.py': 'def f()\n' })).toMatchObject({
      share: 0,
      output: expect.stringMatching(/line 1/),
    });
  });
});

describe('verdicts', () => {
  test.each([
    ['families["none"]', /ended before it answered \(exit status 1\)[^]*KeyError: 'none'/],
    ['os.abort()', /ended before it answered \(Abort/],
    ['while True: pass', /did not answer in 5 seconds of processor time/],
    ['while True: print("thinking")', /printed far more than one line/],
    ['while True: print("x", end="")', /printed far more than one line/],
    ['print(pattern, misses); continue', /Flush the output/],
    ['continue', /waited and gave no answer/],
    ['print("Your guess?")', /printed "Your guess\?", which is not a pattern/],
    ['print("error No words are left.")', /reported an error: No words are left\./],
    ['hoard = b"x" * 700_000_000; input()', /used over 600 MB/],
    ['misses += 1', /Your pattern is right\. A guess costs/],
    ['count = globals().get("count", 0) + 1; misses += count > 5', /passes this game by itself/],
  ])('%s', (answering, verdict) => {
    const { share, failures } = autograder(ONE_CASE).grade(greedy({ answering }));
    expect(failures['by-count']).toMatch(verdict);
    expect(share).toBe(0);
  });

  test('blanks, spaces, capitals and standard error do not count', () => {
    const answering =
      'print("x" * 99999, file=sys.stderr)\nprint(*pattern.upper().replace("-", "_"), misses, end="\\r\\n", flush=True); continue';
    expect(autograder(ONE_CASE).grade(greedy({ answering })).share).toBe(1);
  });
});

describe('submissions', () => {
  const files = {
    'main.cpp':
      '#include <unistd.h>\n#include "name.h"\nint main() { execlp("python3", "python3", NAME, nullptr); }\n',
    Makefile: 'hangman: main.cpp\n\tg++ -o hangman main.cpp\n',
  };
  const program = { build: 'make', run: './hangman' };

  test("the course's files win, in whatever folder the work is, and an old build is not used", () => {
    const { grade } = autograder(ONE_CASE, program, { files });
    const work = {
      'README.md': 'My homework',
      '__MACOSX/hw 4/._name.h': '\0',
      'old/main.cpp': 'old',
      'hw 4/code/name.h': '#define NAME "hangman.py"\n',
      'hw 4/code/main.cpp': 'not C++',
      'hw 4/code/hangman': readFileSync('/bin/false'),
      'hw 4/code/hangman.py': greedy()['hangman.py'],
    };
    expect(grade(work).share).toBe(1);
    expect(grade({ ...work, 'hw 4/code/name.h': 'oops' })).toMatchObject({
      share: 0,
      output: expect.stringMatching(/does not build[^]*name.h:1:1: error[^]*hw 4\/code\/name.h/),
    });
    expect(grade({ hangman: readFileSync('/bin/true') }).output).toMatch(/no source code/);
  });

  test('a command with quotes, backslashes and new lines runs as typed', () => {
    const build = `printf '%s\\n' '"""' "é'\\\\" > note\ngrep -qF '"""' note && test "$(tail -1 note)" = "é'\\\\"`;
    expect(autograder(ONE_CASE, { ...PYTHON, build }).grade(greedy()).share).toBe(1);
  });

  test('without root, an assistant sees the marks and is told that there is no sandbox', () => {
    const { folder, submit } = autograder(ONE_CASE);
    submit(greedy());
    const user = IS_ROOT ? { uid: NOBODY, gid: NOBODY } : {};
    expect(
      spawnSync('python3', ['source/grade.py', 'submission'], {
        cwd: folder,
        env,
        encoding: 'utf8',
        ...user,
      }),
    ).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/passed .* by-count[^]*Mark: 2 of 2\n$/),
      stderr: expect.stringMatching(/^Not sandboxed/),
    });
  });
});

describe('guards', () => {
  const attempt = (code) =>
    greedy({
      answering: `try:\n    ${code}\n    print("error allowed")\nexcept OSError as error:\n    print("error", type(error).__name__)`,
    });

  test.runIf(IS_ROOT)('a submission cannot read the tests or write the results', () => {
    const { folder, grade } = autograder(ONE_CASE);
    writeAll(folder, { 'submission_metadata.json': '{}' });
    const outcome = (code) => /reported an error: (\w+)/.exec(grade(attempt(code)).failures['by-count'])[1];
    expect(outcome(`open("${folder}/run_autograder")`)).toBe('allowed');
    for (const file of ['source/cases.json', 'source/games.json', 'submission_metadata.json'])
      expect(outcome(`open("${folder}/${file}")`)).toBe('PermissionError');
    expect(outcome(`open("${folder}/results/results.json", "w")`)).toBe('PermissionError');
  });

  test.runIf(IS_ROOT)('nor can its build, or a link among its files', () => {
    const { folder, submit, grade } = autograder(ONE_CASE, {
      ...PYTHON,
      build: 'id -un; cat link; sh build.sh',
    });
    submit({ 'build.sh': `cat ${folder}/source/cases.json` });
    symlinkSync(join(folder, 'source/cases.json'), join(folder, 'submission/link'));
    expect(grade().output).toMatch(/nobody\n.*link: No such file.*\n.*Permission denied/);
  });

  test('a process that leaves its session is ended too', () => {
    const answering =
      'import subprocess; print("error pid", subprocess.Popen(["sleep", "60"], start_new_session=True).pid, flush=True); os._exit(0)';
    const [, pid] = /error: pid (\d+)/.exec(
      autograder(ONE_CASE).grade(greedy({ answering })).failures['by-count'],
    );
    expect(existsSync(`/proc/${pid}`)).toBe(false);
  });

  test('what students see before the due date does not depend on the hidden tests', () => {
    const { grade } = autograder(SUITE, PYTHON, { hidden: 'long' });
    const visible = ({ output, tests }) => [
      output,
      tests.filter(({ visibility }) => visibility === 'visible'),
    ];
    const [right, wrong] = [grade(greedy()), grade(greedy({ choosing: 'assert len(words) < 10' }))];
    expect([right.share, wrong.share < 0.5]).toEqual([1, true]);
    expect(visible(wrong)).toEqual(visible(right));
    expect(visible(right)[1]).toHaveLength(SUITE.cases.length);
  });

  test('the marks so far are on disk while a later test runs, and stay when the grader is stopped', async () => {
    const { folder, submit, results } = autograder(SUITE);
    submit(greedy({ choosing: 'while len(words) > 10: pass' }));
    const grader = spawn('./run_autograder', { cwd: folder, env, stdio: 'ignore' });
    const passed = () => results().tests.filter(({ score }) => score > 0).length;
    await expect.poll(passed, { timeout: 60_000 }).toBe(SUITE.cases.length);
    grader.kill();
    await once(grader, 'exit');
    expect([passed(), results().output]).toEqual([SUITE.cases.length, expect.stringMatching(/was stopped/)]);
  });
});
