/** Calls the command in the test's own process, which is far quicker than launching it. Calls must not overlap. */
import { Readable } from 'node:stream';
import { expect } from 'vitest';
import { run as runProgram } from '../../src/cli/program.ts';

/** Runs a line such as `solve - --json`, with `input` as its standard input. */
export async function run(line, input: string | Buffer = '') {
  const written = { stdout: '', stderr: '' };
  const status = await runProgram(line.split(' '), {
    readInput: () => Readable.from([Buffer.from(input)]),
    writeResult: (text) => void (written.stdout += text),
    writeNote: (text) => void (written.stderr += text),
    showsProgress: false,
  });
  return { status, ...written };
}

/** The document that the line prints with `--json`. It must end with this status. */
export async function json(line, input?, status = 0) {
  const result = await run(`${line} --json`, input);
  expect(result.status, result.stderr).toBe(status);
  return JSON.parse(result.stdout);
}
