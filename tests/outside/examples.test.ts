// Builds each program of examples/ as its first lines say, and tests it with the built command.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test.each(readdirSync('examples'))('%s passes', (file) => {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join('examples', file), join(folder, file));
  const [, line] = /Try: (.*?)(?: \*\/|""")?$/m.exec(readFileSync(join(folder, file), 'utf8'));
  const { status, stdout, stderr } = spawnSync(
    'bash',
    ['-c', `hangman-lab() { "$NODE" "$CLI" "$@"; }; ${line}`],
    {
      cwd: folder,
      env: { ...process.env, NODE: process.execPath, CLI: resolve('dist/cli.js') },
      encoding: 'utf8',
    },
  );
  expect(stdout, stderr).toMatch(/^Passed/);
  expect(status).toBe(0);
});
