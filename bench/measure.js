// CPU time is measured, not wall time, so that other work on the machine changes the figures little.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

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

/** Runs the command in a process of its own. Its time and peak memory include Node's start. */
export function timedCommand(args, input) {
  const { status, output } = spawnSync(process.execPath, ['--import', REPORT_USAGE, CLI, ...args, '--json'], {
    input,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const [, stdout, stderr, usage] = output;
  if (status !== 0 && status !== 3) throw new Error(`${args[0]} failed: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return { json: JSON.parse(stdout), seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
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
