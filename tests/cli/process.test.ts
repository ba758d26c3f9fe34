// What only a real process shows: its exit status, pipes, full disks, worker threads and the server.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formatEdgeList } from '../../src/lib/core/graph/formats/edge-list.ts';
import { MAX_FILE_BYTES } from '../../src/lib/core/limits.ts';
import { chordedCycle } from '../core/instances.ts';
import { json } from './command.ts';

let folder, cli;

beforeAll(() => {
  // Under node_modules, so that the bundle finds the packages it imports.
  mkdirSync('node_modules/.cache', { recursive: true });
  folder = mkdtempSync('node_modules/.cache/cli-');
  cli = `${folder}/cli.mjs`;
  buildSync({
    entryPoints: ['src/cli/main.ts'],
    outfile: cli,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  mkdirSync(`${folder}/site`);
  writeFileSync(`${folder}/site/index.html`, '<h1>The site</h1>');
});

afterAll(() => rmSync(folder, { recursive: true }));

const launch = (line, input?, env = {}) =>
  new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [cli, ...line.split(' ')],
      { maxBuffer: Infinity, env: { ...process.env, ...env } },
      (_, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
    // The command may refuse its arguments before it reads its input.
    child.stdin.on('error', () => {}).end(input);
  });

test('a stream is refused once it passes the limit', async () => {
  const child = spawn(process.execPath, [cli, 'solve', '-']);
  // The stream is never ended, so the command must stop by itself.
  child.stdin.on('error', () => {}).write(Buffer.alloc(MAX_FILE_BYTES + 1, 'fun\n'));
  expect(await once(child, 'exit')).toEqual([2, null]);
});

describe('solve --length all', () => {
  const WORDS = 'fun pun run sun form from quiz at it';

  test.each([
    ['optimal', '3'],
    ['greedy', '1'],
  ])('gives what each length gives: %s, with %s workers', async (setter, HANGMAN_LAB_WORKERS) => {
    const line = `solve - --setter ${setter} --length`;
    const lengths = [];
    for (const length of [2, 3, 4]) lengths.push({ length, ...(await json(`${line} ${length}`, WORDS)) });
    const { status, stdout } = await launch(`${line} all --json`, WORDS, { HANGMAN_LAB_WORKERS });
    expect([status, JSON.parse(stdout)]).toEqual([0, { lengths }]);
  });

  test('gives bounds when time runs out', async () => {
    const { words } = await json('encode -', formatEdgeList(chordedCycle(400)));
    const { status, stdout } = await launch(
      'solve - --length all --time-limit 0 --json',
      JSON.stringify({ words }),
    );
    expect([status, JSON.parse(stdout).lengths]).toMatchObject([
      3,
      [{ length: 4, misses: null, exact: false }],
    ]);
  });

  test('refuses to run on no workers', async () => {
    expect(await launch('solve - --length all', WORDS, { HANGMAN_LAB_WORKERS: '0' })).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('whole number'),
    });
  });
});

test('a closed pipe is not an error', async () => {
  const child = spawn(process.execPath, [cli, 'family', '100']);
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('serve serves the site, and says when its port is taken', async ({ onTestFinished }) => {
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0', '--json']);
  onTestFinished(() => void server.kill());
  const { url } = JSON.parse((await once(server.stdout, 'data')).join(''));
  expect(await (await fetch(url)).text()).toContain('The site');
  expect((await fetch(`${url}cli.mjs`)).status).toBe(404);
  expect(await launch(`serve --port ${new URL(url).port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already in use'),
  });
});

test.skipIf(process.platform !== 'linux').each([
  ['"$0" "$1" family 2 > /dev/full', 'The disk is full.'],
  ['ulimit -f 1; "$0" "$1" --help > "$2"', 'larger than the system allows.'],
])('output that does not fit is reported: %s', (script, cause) => {
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, cli, folder + '/cut']);
  expect([status, String(stderr).trim().endsWith(cause)]).toEqual([2, true]);
});

test.skipIf(process.platform !== 'linux')('a certificate that does not fit leaves no part of itself', () => {
  const place = mkdtempSync(folder + '/full-');
  const script = 'ulimit -f 0; echo fun run sun | "$0" "$1" solve - --certificate "$2"';
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, cli, place + '/proof.json']);
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining('larger than the system allows')]);
  expect(readdirSync(place)).toEqual([]);
});
