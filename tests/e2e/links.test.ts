import { formatLink, parseLink } from '../../src/lib/core/saved/link';
import {
  button,
  centreOf,
  clickVertex,
  describedGraph,
  enterNumber,
  expect,
  follow,
  goByMenu,
  expectAccessible,
  goToStage,
  heading,
  openCatalogueGraph,
  reload,
  test,
  vertex,
  vertices,
  visit,
  wordsLeft,
} from './fixtures';
import { PAGES, STORAGE } from '../migrations/samples';

const stateIn = (address) => parseLink(address.split('?')[1]);

async function sharedLink(page) {
  await button(page, 'Share or save').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Close').click();
  return link;
}

async function playOnCube(page) {
  await visit(page, '#/graph');
  await openCatalogueGraph(page, 'Cube');
  await vertex(page, 'a').press('Shift+ArrowRight');
  await goToStage(page, 'Encode');
  await button(page, 'Skip to the words').click();
  await button(page, 'Random').click();
  await goToStage(page, 'Mirror');
  await enterNumber(page.getByLabel('Miss limit d'), 4);
  await clickVertex(page, 'c');
  await expect(page.getByText('1 of 4 misses')).toBeVisible();
}

test('the address restores graph, positions, encoding, d and guesses in another browser', async ({
  page,
  browser,
}) => {
  await playOnCube(page);
  await expect(page).toHaveURL(await sharedLink(page));
  const other = await browser.newPage();
  await visit(other, page.url());
  await expect(other.getByText('1 of 4 misses')).toBeVisible();
  expect(await describedGraph(other)).toEqual(await describedGraph(page));
  expect(await wordsLeft(other)).toEqual(await wordsLeft(page));
  expect(await centreOf(vertex(other, 'a'))).toEqual(await centreOf(vertex(page, 'a')));
  await other.close();
});

test('Reload, Back and a bare address lose nothing', async ({ page, context }) => {
  await playOnCube(page);
  await page.goBack();
  await expect(button(page, 'Another proper')).toBeVisible();
  await goToStage(page, 'Mirror');
  await expect(page.getByText('1 of 4 misses')).toBeVisible();
  await clickVertex(page, 'b');
  await expect(page.getByText('2 of 4 misses')).toBeVisible();
  await reload(page);
  await expect(page.getByText('2 of 4 misses')).toBeVisible();
  const tab = await context.newPage();
  await visit(tab, '#/mirror');
  await expect(tab.getByText('2 of 4 misses')).toBeVisible();
});

/** Makes two moves, and returns the address between them. */
async function addressBeforeLastMove(page) {
  await visit(page, '#/mirror');
  await clickVertex(page, 'a');
  await expect(page.getByText('1 of 3 misses')).toBeVisible();
  const before = await sharedLink(page);
  await expect(page).toHaveURL(before);
  await clickVertex(page, 'b');
  await expect(page.getByText('2 of 3 misses')).toBeVisible();
  await expect(page).toHaveURL(await sharedLink(page));
  return before;
}

test('a reload that set out with the previous address still finds the last move', async ({ page }) => {
  const before = await addressBeforeLastMove(page);
  await page.addInitScript((address) => history.replaceState(history.state, '', address), before);
  await reload(page);
  await expect(page.getByText('2 of 3 misses')).toBeVisible();
});

test('a bookmark of the previous address goes back a move', async ({ page }) => {
  await visit(page, await addressBeforeLastMove(page));
  await expect(page.getByText('1 of 3 misses')).toBeVisible();
});

test('a bad link says why and leaves the work, and a good one can be undone', async ({ page, context }) => {
  await visit(page, '#/mirror');
  const petersen = await sharedLink(page);
  await goToStage(page, 'Graph');
  await openCatalogueGraph(page, 'Prism');
  await expect(page).toHaveURL(await sharedLink(page));
  const lie = stateIn(petersen);
  lie.stages.match.turns = [[0, 1, 2]];
  const tab = await context.newPage();
  for (const [link, cause] of [
    [petersen.slice(0, -9), 'It is damaged'],
    [petersen.replace('v=2', 'v=99'), 'newer release'],
    [`#/mirror?${formatLink(lie)}`, 'No word fits'],
  ]) {
    await visit(tab, link);
    await expect(tab.getByRole('alert')).toContainText(cause);
    await expect(vertices(tab)).toHaveCount(6);
  }
  await expectAccessible(tab);
  await visit(tab, petersen);
  await expect(vertices(tab)).toHaveCount(10);
  await button(tab, 'Undo the replacement').click();
  await expect(vertices(tab)).toHaveCount(6);
});

test('a saved file opens its own page', async ({ page }) => {
  await visit(page, '#/greedy');
  await page.getByLabel('m', { exact: true }).fill('9');
  await button(page, 'Share or save').click();
  await expectAccessible(page);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  await button(page, 'Close').click();
  await page.getByLabel('m', { exact: true }).fill('2');
  await goByMenu(page, 'Explore', 'Graph');
  await expect(heading(page, 'This graph is 3-regular')).toBeVisible();
  await button(page, 'Share or save').click();
  await page.getByLabel('Open a saved file').setInputFiles(await file.path());
  await expect(page.getByText('19 words of length 5')).toBeVisible();
});

// tests/migrations checks that each sample opens whole. Here they must also reach the screen.
const expectShown = async (page, { name, shows }) => {
  for (const text of shows) await expect(page.locator('main'), name).toContainText(text);
  await expect(page.getByText('could not be opened'), name).toBeHidden();
};

test('the links of every release show what they showed', async ({ page }) => {
  await visit(page, '#/index');
  for (const sample of PAGES) {
    await follow(page, sample.link);
    await expectShown(page, sample);
  }
});

test('a file of the first release opens on its page', async ({ page }) => {
  const sample = PAGES.find(({ name }) => name === 'v1-lecture.json');
  await visit(page, '#/index');
  await button(page, 'Share or save').click();
  const buffer = Buffer.from(JSON.stringify(sample.file));
  await page.getByLabel('Open a saved file').setInputFiles({ name: 'a.json', mimeType: 'text/json', buffer });
  await expectShown(page, sample);
});

test('the drafts and the shelf that format 1 left in the browser are there', async ({ page }) => {
  await page.goto('LICENSES.txt');
  await page.evaluate(async ({ indexedDB: records, sessionStorage: texts }) => {
    const opening = indexedDB.open('evil-hangman-lab');
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('records');
      for (const [key, record] of Object.entries(records)) store.put(record, key);
    };
    await new Promise((done) => (opening.onsuccess = done));
    // This tab's own draft must win over the one that all tabs share.
    const key = 'evil-hangman-lab/draft/sat';
    sessionStorage.setItem(key, texts[key].replaceAll('rain', 'snow'));
  }, STORAGE);
  await visit(page, './#/sat/mirror');
  await expect(page.locator('main')).toContainText('snow is true');
  await goByMenu(page, 'Explore', 'Graph');
  await expect(vertex(page, 'roof')).toBeAttached();
  await button(page, 'My work').click();
  await button(page, 'Open course.txt').click();
  await expect(page.locator('main')).toContainText('4 words of 3 letters');
});
