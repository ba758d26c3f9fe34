import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Certified } from '../lib/core/hangman/certificate/certify.ts';
import { InputError } from '../lib/core/input-error.ts';
import { note, setStatus, whyUnwritten } from './output.ts';

function writing(file: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new InputError(`Cannot write the certificate to "${file}". ${whyUnwritten(error)}`);
  }
}

/** Checked before the search, so that a mistyped name neither wastes the search nor overwrites the word list. */
export function requireWritable(file: string, wordsFile: string): void {
  writing(file, () => {
    if (file === '-' || file === '') throw new Error('Name a file, as standard output carries the value.');
    const target = statSync(file, { throwIfNoEntry: false });
    const words = wordsFile === '-' ? undefined : statSync(wordsFile);
    if (target?.isDirectory()) throw new Error('It is a folder.');
    if (words && target?.ino === words.ino && target.dev === words.dev)
      throw new Error('It is the word list.');
    if (target) accessSync(file, constants.W_OK);
    if (!target || target.isFile()) accessSync(dirname(target ? realpathSync(file) : file), constants.W_OK);
  });
}

/** Writes a temporary file and then renames it, so that a full disk leaves the old file as it was. */
function writeWhole(file: string, text: string): void {
  const old = statSync(file, { throwIfNoEntry: false });
  // A pipe or a device has no old contents to protect, and renaming would replace it with a file.
  if (old && !old.isFile()) return writeFileSync(file, text);
  const target = old ? realpathSync(file) : file;
  const part = join(dirname(target), `.certificate-${randomUUID()}`);
  try {
    writeFileSync(part, text, { mode: old?.mode, flush: true });
    renameSync(part, target);
  } finally {
    rmSync(part, { force: true });
  }
}

export function saveCertificate(file: string, result: Certified): void {
  const { certificate } = result;
  if (certificate !== null) return writing(file, () => writeWhole(file, certificate));
  const stale = existsSync(file) ? `, and ${file} is as it was before` : '';
  const wayOn = result.isEstimate ? ' For example, add --time-limit 600.' : '';
  note(`No certificate was written${stale}. ${result.reason}${wayOn}`);
  setStatus(result.obstacle === 'time' ? 'outOfTime' : 'checkFailed');
}
