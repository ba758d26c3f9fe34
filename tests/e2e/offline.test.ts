import { readdirSync, readFileSync, statSync } from 'node:fs';
import { EXPLORE, TEACH } from '../../src/lib/features/site/pages.ts';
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

/** Downloads the copy as a lecturer would, cuts the network, and opens it. Returns what it then asks for. */
async function openOfflineCopy(page, route) {
  await visit(page, '#/index');
  await button(page, 'Teach').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Offline copy' }).click(),
  ]);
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
  await expect(page.getByText('Check yourself.')).toHaveCount(11);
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
  await button(page, 'Teach').click();
  await expect(page.getByRole('link', { name: 'Offline copy' })).toHaveCount(0);
  expect(strays).toEqual([]);
});

test('the hosted site fetches the word list, the graph canvas and the readers only when they are needed', async ({
  context,
  page,
}) => {
  const paths = [];
  context.on('request', (request) => paths.push(new URL(request.url()).pathname));
  const hasFetched = (text) =>
    paths.some((path) => path.endsWith('.js') && readFileSync(`dist/site${path}`, 'utf8').includes(text));
  const [WORDS, CANVAS, READERS] = ['ardvark', '__________cytoscape_container', 'has no <graph>'];

  await visit(page, '#/greedy');
  await expect(page.getByText('greedy goes wrong')).toBeVisible();
  for (const part of [WORDS, CANVAS, READERS]) expect(hasFetched(part), part).toBe(false);

  await goByMenu(page, 'Explore', 'Play');
  await expect.poll(() => hasFetched(WORDS)).toBe(true);
  expect(hasFetched(CANVAS)).toBe(false);
  await goByMenu(page, 'Explore', 'Graph');
  await expect.poll(() => hasFetched(CANVAS)).toBe(true);
  expect(hasFetched(READERS)).toBe(false);
  // What a worker fetches is not reported, so the readers are looked for among its parts.
  const parts = 'dist/site/_app/immutable/workers/chunks';
  expect(
    readdirSync(parts).filter((name) => readFileSync(`${parts}/${name}`, 'utf8').includes(READERS)),
  ).toHaveLength(1);
});
