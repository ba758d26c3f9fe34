import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

/** Compiles `tex`, which must give no error, and reads the PDF back. `files` are put beside it. */
export function pdflatex(tex: string, files: Record<string, Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-tex-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries({ ...files, 'main.tex': tex })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const run = (command: string, ...options: string[]) =>
    spawnSync(command, options, { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28 });
  const { status, stdout: log, error } = run('pdflatex', '-halt-on-error', '-no-shell-escape', 'main');
  expect(status, error?.message ?? log.slice(-600)).toBe(0);
  const pages = run('pdftotext', '-layout', 'main.pdf', '-').stdout.normalize().split('\f').slice(0, -1);
  const overfull = [...log.matchAll(/Overfull \\[hv]box \(([\d.]+)pt.*/g)].filter(([, by]) => Number(by) > 3);
  return { pages, text: pages.join(' ').replace(/\s+/g, ' '), overfull: overfull.map(([line]) => line) };
}
