import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run } from './command.ts';

vi.setConfig({ testTimeout: 120_000 });

const PROGRAM = 'node tests/fixtures/greedy-program.js';

async function verdict(quirk, flags = '', status = 1) {
  const result = await run(`test --json ${flags}-- ${PROGRAM} ${quirk}`);
  expect(result.status, result.stdout + result.stderr).toBe(status);
  return JSON.parse(result.stdout);
}

/** A file in which the program lists itself and what it starts, and those of them that still run. */
function watchProcesses() {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'ids');
  const ids = () => (existsSync(file) ? readFileSync(file, 'utf8').split(' ').filter(Boolean) : []);
  const isRunning = (id) => {
    try {
      return !readFileSync(`/proc/${id}/stat`, 'utf8').includes(') Z ');
    } catch {
      return false;
    }
  };
  return { file, ids, running: () => ids().filter(isRunning) };
}

test('an open rule follows the family that the program chose, in any case, blank and line ending', async () => {
  expect(await verdict('last', '--ties any ', 0)).toMatchObject({
    passed: true,
    games: 500,
    counterexample: null,
  });
});

test('a wrong choice is shrunk to one guess, and the input shown gives the answer shown', async () => {
  const { counterexample } = await verdict('previous');
  expect(counterexample).toMatchObject({ minimal: true, reproducible: true, earlier: [] });
  const { words, guesses, input, got, expected } = counterexample;
  expect([words.length, guesses.length]).toEqual([5, 1]);
  expect(got).not.toEqual(expected);
  const { stdout } = spawnSync('node', [PROGRAM.split(' ')[1], 'previous'], { input, encoding: 'utf8' });
  expect(stdout).toBe(`${got.pattern.map((letter) => letter ?? '-').join('')} ${got.misses}\n`);
});

test('another tie rule is named', async () => {
  expect(await verdict('fewest')).toMatchObject({ follows: 'fewest', counterexample: { cause: 'tie' } });
});

test('a word of another length stays in the counterexample that needs it', async () => {
  const { words, length } = (await verdict('lengths')).counterexample;
  expect(words.filter((word) => word.length !== length)).toHaveLength(1);
});

test('a bug that needs an earlier game is shown with that game', async () => {
  const { counterexample } = await verdict('leak');
  expect(counterexample).toMatchObject({ cause: 'misses', reproducible: true });
  expect(counterexample.earlier).toHaveLength(1);
});

test.each([
  ['crash', /crashed[^]*\\u\{1b\}\[31mtwice/],
  ['loop', /a loop that never ends/],
  ['flood', /flooded its standard output/],
  ['nonsense', /"\\u\{1b\}\[2JWelcome!", which is not an answer/],
  ['error', /reported an error: guessesLeft\(\) went up/],
  ['twice', /A guess gets one line/],
  ['unflushed', /does not flush/],
])('%s gets its verdict, as plain text', async (quirk, sentence) => {
  const { status, stdout } = await run(`test --answer-time 1 -- ${PROGRAM} ${quirk}`);
  expect(status).toBe(1);
  expect(stdout).toMatch(sentence);
  expect(stdout).not.toContain('\x1b');
});

test('a missing program is bad input', async () => {
  expect(await run('test -- ./no-such-program')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no such program.'),
  });
});

test('the time limit leaves the verdict open, and no process behind', async () => {
  const { file, running } = watchProcesses();
  expect(await verdict(`unflushed ${file}`, '--time-limit 1 ', 3)).toMatchObject({ passed: null, games: 0 });
  await expect.poll(running).toEqual([]);
});

test('Ctrl+C leaves no process behind', async () => {
  const { file, ids, running } = watchProcesses();
  const command = spawn('node', ['dist/cli.js', 'test', '--', ...PROGRAM.split(' '), 'loop', file]);
  await expect.poll(ids, { timeout: 60_000 }).toHaveLength(3);
  command.kill('SIGINT');
  expect(await once(command, 'exit')).toEqual([130, null]);
  await expect.poll(running).toEqual([]);
});
