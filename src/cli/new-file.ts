/** Every flag that writes goes through here. Nothing is overwritten, since the user may have edited it. */
import { accessSync, constants, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../lib/core/input-error.ts';
import { whyUnwritten } from './output.ts';

function writing(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new InputError(`Cannot write ${path}. ${whyUnwritten(error)}`);
  }
}

/** A pipe or a device, such as /dev/stdout, has no contents to lose. */
function isStream(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found !== undefined && (found.isFIFO() || found.isCharacterDevice());
}

/** Call this before a search, so that a name that is taken does not waste it. */
export function requireNew(...paths: (string | undefined)[]): void {
  const given = paths.filter((path) => path !== undefined);
  given.forEach((path, i) =>
    writing(path, () => {
      if (path === '-' || path === '') throw new Error('Name a file, as standard output carries the result.');
      if (isStream(path)) return;
      if (existsSync(path)) throw Object.assign(new Error(), { code: 'EEXIST' });
      if (given.slice(0, i).some((other) => resolve(other) === resolve(path)))
        throw new Error('Two flags name it: give each its own name.');
      let folder = dirname(resolve(path));
      while (!existsSync(folder)) folder = dirname(folder);
      accessSync(folder, constants.W_OK);
    }),
  );
}

/** Claims the name, and then fills it. A part is removed: it could be taken for the whole, and would block the next try. */
function create(path: string, claim: () => void, fill: () => void): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    claim();
    try {
      fill();
    } catch (error) {
      rmSync(path, { recursive: true, force: true });
      throw error;
    }
  });
}

export function writeNewFile(path: string, content: string | Uint8Array): void {
  const fill = () => writeFileSync(path, content);
  if (isStream(path)) writing(path, fill);
  else create(path, () => writeFileSync(path, '', { flag: 'wx' }), fill);
}

export function writeNewFolder(path: string, files: Readonly<Record<string, string>>): void {
  const fill = () => {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), text);
    }
  };
  create(path, () => mkdirSync(path), fill);
}
