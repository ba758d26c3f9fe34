/** `test --course`: builds a course's adapter around a copy of a student's folder. */
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { adapterOf } from '../lib/core/assignment/courses/adapter.ts';
import type { Preset } from '../lib/core/assignment/courses/courses.ts';
import { InputError } from '../lib/core/input-error.ts';
import { formatNumber } from '../lib/core/prose.ts';
import { showProgress, whyUnwritten } from './output.ts';
import { exitOn, SIGNALS, type Program } from './test-run.ts';

const MOST = { files: 5000, megabytes: 100 };
/** Tools make these folders. They can be large, and hold nothing that a student wrote. */
const TOOLS_FOLDER = /^(\..*|__MACOSX|__pycache__|node_modules|venv)$/;

/** Each file's bytes by its path in the folder. A link to a file is read, and a link to a folder is not followed. */
function filesIn(folder: string): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let bytes = 0;
  const visit = (inner: string) => {
    for (const entry of readdirSync(join(folder, inner), { withFileTypes: true })) {
      const path = join(inner, entry.name);
      if (entry.isDirectory() && !TOOLS_FOLDER.test(entry.name)) visit(path);
      const stats = statSync(join(folder, path), { throwIfNoEntry: false });
      if (!stats?.isFile()) continue;
      bytes += stats.size;
      if (files.size === MOST.files || bytes > MOST.megabytes * 1e6) {
        throw new InputError(
          `${folder} holds more than ${formatNumber(MOST.files)} files or ${MOST.megabytes} MB. Give the folder of one student's code.`,
        );
      }
      files.set(path, readFileSync(join(folder, path)));
    }
  };
  try {
    visit('');
  } catch (error) {
    if (error instanceof InputError) throw error;
    const isFile = (error as NodeJS.ErrnoException).code === 'ENOTDIR';
    throw new InputError(
      `Cannot read ${folder}. ${isFile ? 'It is a file. Give the folder that holds it.' : whyUnwritten(error)}`,
    );
  }
  return files;
}

const NEEDS = { java: 'a JDK of version 11 or later', python: 'Python 3' };

/** Timers take no longer delay. It is 24 days. */
const MOST_MILLISECONDS = 2 ** 31 - 1;

/** Resolves to the message for the student if the code cannot be built, and to null if time runs out. */
const build = ([file, ...args]: string[], cwd: string, { name, language }: Preset, deadline: number) =>
  new Promise<string | null | undefined>((resolve, reject) => {
    const timeout = Math.min(Math.ceil(deadline - Date.now()), MOST_MILLISECONDS);
    if (timeout <= 0) return resolve(null);
    execFile(file, args, { cwd, timeout, killSignal: 'SIGKILL' }, (error, output, errors) => {
      if (error?.killed) return resolve(null);
      // The adapter prints the student's faults on standard output, so anything else is a fault of this machine.
      if (!error || output.trim()) return resolve(error ? output.trim() : undefined);
      const cause = error.code === 'ENOENT' ? `There is no ${file} on the path.` : errors.trim();
      reject(new InputError(`Testing a program for ${name} needs ${NEEDS[language]}. ${cause}`));
    });
  });

/**
 * Gives `use` the adapter as a program, the reason why the code cannot be built, or null if the build passes `deadline`.
 * The copy is removed afterwards.
 */
export async function withCourseProgram(
  preset: Preset,
  original: string,
  deadline: number,
  use: (built: Program | string | null) => Promise<void>,
): Promise<void> {
  const adapter = adapterOf(preset);
  const files = [...filesIn(original), ...Object.entries(adapter.files)];
  const folder = mkdtempSync(join(tmpdir(), 'hangman-lab-'));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.on('exit', remove);
  for (const signal of SIGNALS) process.on(signal, exitOn);
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    showProgress('Building');
    // The adapter's commands have no quotes, so they need no shell.
    const failure = await build(adapter.build.split(' '), folder, preset, deadline);
    await use(failure === undefined ? { command: adapter.run.split(' '), folder } : failure);
  } finally {
    for (const signal of SIGNALS) process.off(signal, exitOn);
    process.off('exit', remove);
    remove();
  }
}
