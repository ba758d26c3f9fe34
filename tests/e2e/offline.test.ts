import { readdirSync, readFileSync, statSync } from 'node:fs';
import { EXPLORE, TEACH } from '../../src/lib/features/site/pages.ts';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  button,
  clickVertex,
  expect,
  expectValue,
  goByMenu,
  goToStage,
  heading,
  openCatalogueGraph,
  reload,
  test,
  vertices,
  visit,
  wordsLeft,
} from './fixtures.ts';
import { expectNotesOutlastReloads } from './slides.ts';

/** Downloads the copy as a lecturer would, cuts the network, and opens it. Returns what it then asks for. */
async function openOfflineCopy(page, route) {
  await visit(page, '#/index');
  await button(page, 'Teach').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Offline copy').click()]);
  const path = test.info().outputPath('a folder', 'my lecture.html');
  await download.saveAs(path);
  expect(statSync(path).size).toBeLessThan(5_000_000);

  await page.goto('about:blank');
  await page.context().setOffline(true);
  const file = pathToFileURL(path).href;
  const strays = [];
  page.context().on('request', (request) => {
    if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(file)) strays.push(request.url());
  });
  await visit(page, file + route);
  return strays;
}

test('the reduction and the article run from one file, with no network', async ({ page }) => {
  const strays = await openOfflineCopy(page, '#/graph');
  await openCatalogueGraph(page, 'Cube');
  await goToStage(page, 'Encode');
  await button(page, 'Skip to the words').click();
  await expectValue(page, 'W = 1');
  await goToStage(page, 'Mirror');
  await clickVertex(page, 'a');
  await expect(heading(page, 'Miss: a joins the set')).toBeVisible();
  await expect(page).toHaveURL(/\?v=\d/);
  await reload(page);
  await expect.poll(() => wordsLeft(page)).toHaveLength(4);
  await goToStage(page, 'Proof');
  await button(page, 'So it is hard').click();
  await expectValue(page, '\\gamma = 2');
  expect(await page.evaluate(async () => (await document.fonts.load('italic 1em KaTeX_Math')).length)).toBe(
    1,
  );

  await goToStage(page, 'Graph');
  await button(page, 'Import').click();
  await page.getByLabel('Text to read').fill('graph { a--b; b--c; c--a }');
  await button(page, 'Open').click();
  await expect(vertices(page)).toHaveCount(3);

  await visit(page, page.url().replace(/#.*/, '#/read'));
  await expect(page.getByText('Check yourself.')).toHaveCount(12);
  await page.getByRole('link', { name: /^Open the full page.*The mirror/ }).click();
  await expect(page.getByRole('navigation', { name: 'Stages' })).toBeVisible();
  await expect.poll(() => wordsLeft(page)).toHaveLength(6);
  expect(strays).toEqual([]);
});

test('so do the lecture, its notes, the word list and every other page', async ({ page, context }) => {
  const strays = await openOfflineCopy(page, '#/lecture');
  const [notes] = await Promise.all([context.waitForEvent('page'), button(page, 'Notes').click()]);
  await expect(notes.getByRole('timer')).toBeVisible();
  await notes.keyboard.press('PageDown');
  await expect(heading(notes, '2. Guess my word')).toHaveCSS('font-family', /Fraunces/);
  await expectNotesOutlastReloads(page, notes);
  await button(page, 'Explore this').click();
  await expect(page.getByText('The greedy setter has chosen no word')).toBeVisible();

  for (const [menu, groups] of Object.entries({ Explore: EXPLORE, Teach: TEACH }))
    for (const { name } of groups.flatMap(({ pages }) => pages)) {
      await goByMenu(page, menu, name);
      await expect(page.getByRole('alert')).toHaveCount(0);
    }
  for (const link of await page.getByRole('navigation', { name: 'Site' }).getByRole('link').all()) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current');
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  expect(strays).toEqual([]);
});

test('so does a rule', async ({ page }) => {
  const strays = await openOfflineCopy(page, '#/encodings');
  await button(page, /^Test your own rule/).click();
  await expect(heading(page, 'The claim fails on 9 of the 621 graphs')).toBeVisible();
  expect(strays).toEqual([]);
});

test('the hosted site fetches its large parts only when they are needed', async ({ context, page }) => {
  const paths = [];
  context.on('request', (request) => paths.push(new URL(request.url()).pathname));
  const hasFetched = (text) =>
    paths.some((path) => path.endsWith('.js') && readFileSync(`dist/site${path}`, 'utf8').includes(text));
  const [WORDS, CANVAS, READERS] = ['ardvark', '__________cytoscape_container', 'has no <graph>'];
  const [EDITOR, INTERPRETER] = ['cm-scroller', 'QTS_NewRuntime'];

  await visit(page, '#/greedy');
  await expect(page.getByText('greedy goes wrong')).toBeVisible();
  for (const part of [WORDS, CANVAS, READERS]) expect(hasFetched(part), part).toBe(false);

  await goByMenu(page, 'Explore', 'Play');
  await expect.poll(() => hasFetched(WORDS)).toBe(true);
  expect(hasFetched(CANVAS)).toBe(false);
  await goByMenu(page, 'Explore', 'Graph');
  await expect.poll(() => hasFetched(CANVAS)).toBe(true);
  expect(hasFetched(READERS)).toBe(false);
  for (const part of [EDITOR, INTERPRETER]) expect(hasFetched(part), part).toBe(false);

  // What a worker fetches is not reported, so its files are searched: a large part must have a file of its own.
  const folder = 'dist/site/_app/immutable/workers';
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.js'));
  for (const part of [READERS, INTERPRETER]) {
    const holding = files.filter((name) => readFileSync(`${folder}/${name}`, 'utf8').includes(part));
    expect(new Set(holding.map(dirname)), part).toEqual(new Set(['chunks']));
  }
});
