// CPU time is measured, not wall time, so that other work on the machine changes the figures little.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
/** A command says what it has read, and its time limit starts there. `language` says so only at its end. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  let start = Date.now();
  const write = process.stderr.write.bind(process.stderr);
  process.stderr.write = (text) => {
    if (/^Read [0-9]/.test(text)) start = Date.now();
    return write(text);
  };
  if (isMainThread) process.on('exit', () =>
    writeSync(3, JSON.stringify({ ...process.resourceUsage(), wait: (Date.now() - start) / 1000 })));`;

/** A script's arguments: [FILE] [--cap SECONDS]. */
export function fileAndCap(usualCap) {
  const { values, positionals } = parseArgs({ options: { cap: { type: 'string' } }, allowPositionals: true });
  const cap = Number(values.cap ?? usualCap);
  if (!(cap > 0)) throw new Error('--cap must be a number of seconds.');
  return { file: positionals[0], cap };
}

export function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { ...result, seconds: (user + system) / 1e6 };
}

/**
 * Runs the command in a process of its own. Its CPU time and peak memory include Node's start, and `wait` is the time by
 * the clock after reading. `last` goes after the flags.
 */
export function timedCommand(args, input, last = []) {
  const line = ['--import', REPORT_USAGE, CLI, ...args, '--json', ...last];
  const { status, output } = spawnSync(process.execPath, line, {
    input,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const [, stdout, stderr, usage] = output;
  if (status !== 0 && status !== 3) throw new Error(`${args[0]} failed: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS, wait } = JSON.parse(usage);
  const seconds = (userCPUTime + systemCPUTime) / 1e6;
  return { json: JSON.parse(stdout), status, seconds, wait, megabytes: maxRSS / 1024 };
}

/** The exports of some modules of src/lib, for what the library does not export. */
export async function importSource(...modules) {
  const contents = modules.map((name) => `export * from '../src/lib/${name}.ts';`).join('');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
