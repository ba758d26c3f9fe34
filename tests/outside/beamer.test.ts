// Lectures and the problem set, saved as LaTeX by the built site in Chromium, and compiled by pdflatex.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { chromium } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findBrowser } from '../../scripts/browser.js';
import { formatLink, parseLink } from '../../src/lib/core/saved/link.ts';
import { AWKWARD_DOCUMENT, AWKWARD_LABELS } from '../fixtures/awkward-text.ts';
import { pdflatex } from './pdflatex.ts';

/** This only guards against a hang. */
const PATIENCE = 200_000;

let server, site, browser, usual;

beforeAll(async () => {
  server = spawn(process.execPath, ['dist/cli.js', 'serve', '--port', '0', '--json']);
  site = JSON.parse((await once(server.stdout, 'data'))[0]).url;
  browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage();
  await page.goto(`${site}#/lecture`);
  await page.waitForURL(/s=/, { timeout: PATIENCE });
  usual = parseLink(page.url().split('?')[1]);
  await page.close();
}, 120_000);

afterAll(async () => {
  await browser?.close();
  server.kill();
});

async function downloaded(page, button) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return { name: file.suggestedFilename(), content: await buffer(await file.createReadStream()) };
}

/** The Beamer file of a lecture that differs from ours by `changes`. */
async function saved(changes) {
  const page = await browser.newPage({ colorScheme: 'dark' });
  page.setDefaultTimeout(PATIENCE);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(`${site}#/lecture?${formatLink({ ...usual, ...changes })}`);
  for (const name of ['Set up', 'Print']) await page.getByRole('button', { name, exact: true }).click();
  const file = await downloaded(page, 'Beamer');
  await page.close();
  expect(errors).toEqual([]);
  return file;
}

test('our longest lecture compiles, with its steps and notes, and without a hidden slide', async () => {
  const { name, content } = await saved({ route: 75, ticks: { askWork: false } });
  const tex = `${content}`;
  expect(name).toBe('lecture.tex');
  expect(tex).toMatch(/^% Compile with pdflatex/);
  const lines = tex.split('\n');
  expect(lines[/from line (\d+)/.exec(tex)[1] - 1]).toBe('\\begin{document}');
  const frames = tex.slice(tex.lastIndexOf('\\begin{document}'));
  expect(frames).not.toMatch(/\\unknownformula|\\mistake|tikzpicture|What must the reduction compute/);
  expect(frames).toMatch(/\\note\{%[^}]*Write the question on the board/);
  // A line of a proof is made by its figure, and is text all the same.
  expect(frames).toContain('\\textbf{Why?}');

  // The slide's game is played only when someone presses Next.
  expect(frames).toMatch(/A graph as Wordle words[^]*The guesser wins[^]*Close is good enough/);

  const { pages, overfull } = pdflatex(tex);
  expect(overfull).toEqual([]);
  const asking = pages.filter((page) => page.includes('How many misses?'));
  expect(asking.map((page) => /Right\.|Wrong\./.exec(page)?.[0])).toEqual([
    undefined,
    'Right.',
    ...Array(3).fill('Wrong.'),
  ]);
}, 900_000);

const GIF = 'data:image/gif;base64,R0lGODlhAQABAIAAAP8AAAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==';

test('a lecturer’s own text, labels and picture compile, and stay text', async () => {
  const labels = [...AWKWARD_LABELS, 'Ωγ'];
  const source = [
    AWKWARD_DOCUMENT,
    '# Mirror\n<!-- id: \\end{frame} ż%; chapter: 5% & <more>; tag: #1 -->\n::figure mirror\n\n{{smallest-set}} dominate.',
    '# Lemma 10\n::figure lemma10',
    `# A picture\n![Red](${GIF})\n\nIt is red.\n\n![Torn](data:image/png;base64,AAAA)`,
    `# Too much\n${'A sentence that goes on. '.repeat(400)}`,
  ].join('\n\n---\n\n');
  const graph = { ...usual.graph, drawing: { ...usual.graph.drawing, labels } };
  const { name, content } = await saved({ source, slide: 'lemma-10', graph });
  expect(name).toBe('lecture.zip');
  const { 'lecture.tex': tex, ...pictures } = unzipSync(content);
  expect(Object.keys(pictures)).toEqual(['picture-1.png']);
  expect(strFromU8(tex)).toMatch(/^% Compile with pdflatex/);

  // Long labels make the page's word table scroll, but the file has every position of every word.
  const [table] = /definefigure\{end-frame-words\}[^]*?end\{tikzpicture\}/.exec(strFromU8(tex));
  const inLastPosition = table.match(/draw=hangman-colour-2,/g);
  expect(inLastPosition.length).toBeGreaterThanOrEqual(labels.length);

  const withNotes = strFromU8(tex).replace(/^% (\\setbeameroption)/m, '$1');
  const { text } = pdflatex(withNotes, pictures);
  for (const typed of [
    ...AWKWARD_LABELS,
    '100% of #1 & more_',
    'A note with 50%',
    'Picture: Torn',
    'The end.',
  ])
    expect(text).toContain(typed);
});

test('both copies of the problem set compile', async () => {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.goto(`${site}#/problems`);
  for (const copy of ['Problems', 'With solutions']) {
    await page.getByRole('button', { name: copy, exact: true }).click();
    const { text, overfull } = pdflatex(`${(await downloaded(page, 'LaTeX')).content}`);
    expect(overfull).toEqual([]);
    expect(text).toContain('Find the flaw');
    expect(text.includes('Step 4 is false')).toBe(copy !== 'Problems');
  }
});
