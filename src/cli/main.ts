#!/usr/bin/env node
/** Connects the commands to this process: its arguments, its streams and its exit status. */
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import { setCutOff } from '../lib/core/clock.ts';
import { InputError } from '../lib/core/input-error.ts';
import { cutOffAfterGrace } from './cut-off.ts';
import { note, STATUS, whyUnwritten } from './output.ts';
import { run } from './program.ts';
import { serveJobs } from './workers.ts';

const STANDARD_OUTPUT = 1;

/** When output is redirected to a file, Node's stream does not report a write that was cut short. `writeFileSync` does. */
function writeResult(text: string): void {
  if (process.stdout instanceof Socket) return void process.stdout.write(text);
  try {
    writeFileSync(STANDARD_OUTPUT, text);
  } catch (error) {
    throw new InputError(`Cannot write the output. ${whyUnwritten(error)}`);
  }
}

async function main(): Promise<void> {
  // Left alone, Node lets garbage grow to three times what is in use, which doubles the peak on a large graph.
  setFlagsFromString('--heap-growing-percent=40');
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A program that stops reading early, such as `head`, closes the pipe. That is not a fault.
    if (error.code === 'EPIPE') return;
    note(`error: Cannot write the output. ${whyUnwritten(error)}`);
    process.exitCode = STATUS.badInput;
  });
  // If standard error fails, there is nowhere to report it. Go on, since the result may still be written.
  process.stderr.on('error', () => {});

  const status = await run(process.argv.slice(2), {
    readInput: () => process.stdin,
    writeResult,
    writeNote: (text) => void process.stderr.write(text),
    showsProgress: process.stderr.isTTY,
  });
  // A write that failed has set the status already.
  process.exitCode ??= status;
}

setCutOff(cutOffAfterGrace);
if (isMainThread) await main();
else serveJobs();
