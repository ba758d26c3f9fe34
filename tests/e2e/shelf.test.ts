import { readFileSync } from 'node:fs';
import { formatLink } from '../../src/lib/core/saved/link';
import {
  button,
  clickVertex,
  enterNumber,
  expect,
  expectAccessible,
  follow,
  goToStage,
  openCatalogueGraph,
  reload,
  test,
  vertices,
  visit,
} from './fixtures.ts';
import { goToSlide } from './slides';

const frozen = (name) => JSON.parse(readFileSync(`tests/fixtures/saved/v1-${name}.json`, 'utf8'));
const shelfOf = (page) => page.getByRole('dialog', { name: 'My work', exact: true });
const undo = (page) => button(page, 'Undo the replacement').click();
const notice = (page) => page.getByText('is kept in My work');

/** A link to a graph of `order` vertices and no edges. */
function linkTo(order) {
  const all = [...Array(order).keys()];
  const drawing = { labels: all.map((v) => `v${v}`), edges: [], positions: all.map((v) => [v * 60, 0]) };
  return `#/graph?${formatLink({ drawing })}`;
}

/** Petersen's graph and one more vertex. */
async function draw(page) {
  await visit(page, '#/graph');
  await button(page, 'Vertex').click();
  await expect(vertices(page)).toHaveCount(11);
}

async function openFromShelf(page, text) {
  await button(page, 'My work').click();
  const entry = shelfOf(page).getByRole('listitem').filter({ hasText: text });
  await button(entry, /^Open/).click();
}

async function expectShelf(page, texts) {
  await button(page, 'My work').click();
  await expect(shelfOf(page).getByRole('listitem')).toContainText(texts);
  await expect(shelfOf(page).getByRole('listitem')).toHaveCount(texts.length);
  await button(page, 'Close').click();
}

async function expectDrawingKept(page) {
  await openFromShelf(page, '11 vertices, 15 edges');
  await expect(vertices(page)).toHaveCount(11);
}

async function importWords(page, words) {
  await button(page, 'Import').click();
  const file = { name: 'course.txt', mimeType: 'text/plain', buffer: Buffer.from(words) };
  await page.getByLabel('Choose a file').setInputFiles(file);
  await button(page, 'Open').click();
}

const chosenList = (page) => page.getByLabel('Word list', { exact: true }).locator('option:checked');

test.describe('nothing is lost', () => {
  test('to another tab that was open all along', async ({ page, context }) => {
    await visit(page, '#/graph');
    await expect(vertices(page)).toHaveCount(10);
    const second = await context.newPage();
    await draw(second);
    await second.close();
    await goToStage(page, 'Encode');
    await page.close({ runBeforeUnload: true });
    const third = await context.newPage();
    await visit(third, '#/graph');
    await expect(vertices(third)).toHaveCount(11);
    await expectShelf(third, ['11 vertices']);
  });

  test('to two links in a row', async ({ page }) => {
    await draw(page);
    await visit(page, linkTo(3));
    await expect(notice(page)).toBeVisible();
    await button(page, 'Vertex').click();
    await visit(page, linkTo(7));
    await expect(vertices(page)).toHaveCount(7);
    await undo(page);
    await expect(vertices(page)).toHaveCount(4);
    await expectDrawingKept(page);
  });

  test('to an example on Encode', async ({ page }) => {
    await visit(page, '#/graph');
    await button(page, 'Vertex').click();
    await button(page, 'Make it cubic').click();
    await expect(page.getByText('This graph is 3-regular')).toBeVisible();
    const order = await vertices(page).count();
    await goToStage(page, 'Encode');
    await button(page, 'Skip to the words').click();
    await button(page, 'K3,3 breaks the proof').click();
    await expect(vertices(page)).toHaveCount(6);
    await expect(notice(page)).toBeVisible();
    await expectAccessible(page);
    await undo(page);
    await expect(vertices(page)).toHaveCount(order);
  });

  test('to exploring from two slides', async ({ page }) => {
    const explore = async (title) => {
      await goToSlide(page, title);
      await button(page, 'Explore this').click();
    };
    const backToSlide = () => page.getByRole('link', { name: /Slide \d+/ }).click();
    await draw(page);
    await visit(page, '#/lecture');
    await explore('A problem that is known to be hard');
    await expect(notice(page)).toBeVisible();
    await button(page, 'Vertex').click();
    await button(page, 'Vertex').click();
    await backToSlide();
    await explore('Put the words to the test');
    await backToSlide();
    await visit(page, '#/play');
    await expectShelf(page, ['12 vertices', '11 vertices']);
    await expectDrawingKept(page);
  });

  test('to a search', async ({ page }) => {
    await visit(page, '#/counterexamples');
    const box = page.getByRole('textbox', { name: 'Words' });
    await box.clear();
    await box.pressSequentially('form from quiz jazz');
    await button(page, 'Find').last().click();
    await expect(notice(page)).toBeVisible();
    await expectShelf(page, ['form from quiz jazz']);
    await undo(page);
    await expect(box).toHaveValue('form from quiz jazz');
  });

  for (const route of ['#/play', '#/wordle'])
    test(`to choosing English on ${route} and reloading`, async ({ page }) => {
      await visit(page, route);
      await importWords(page, 'alpha gamma delta');
      await page.getByLabel('Word list', { exact: true }).selectOption({ index: 0 });
      await reload(page);
      await button(page, 'Take a word list from My work').click();
      await page.getByRole('dialog').getByRole('button', { name: 'course.txt' }).click();
      await expect(chosenList(page)).toHaveText('course.txt');
    });

  test('to playing two counterexamples', async ({ page }) => {
    await visit(page, '#/play');
    await importWords(page, 'alpha gamma delta');
    for (let time = 0; time < 2; time++) {
      await visit(page, '#/counterexamples');
      await button(page, 'Find').last().click();
      await expect(page.getByText('Take any away')).toBeVisible();
      await button(page, 'Play it').click();
      await expect(chosenList(page)).toHaveText('Counterexample');
    }
    await expectShelf(page, ['alpha']);
    await openFromShelf(page, 'alpha');
    await expect(chosenList(page)).toHaveText('course.txt');
  });

  test('to the number fields of the set editor', async ({ page }) => {
    await visit(page, `#/wordle?${formatLink({ tab: 'cover' })}`);
    const [sets, elements] = ['Sets', 'Elements'].map((name) => page.getByRole('spinbutton', { name }));
    await sets.selectText();
    await sets.pressSequentially('10');
    await sets.blur();
    await expect(sets).toHaveValue('4');
    await enterNumber(sets, 5);
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp']) await elements.press(key);
    await enterNumber(sets, 1);
    await button(page, 'Undo').click();
    await visit(page, '#/graph');
    await expectShelf(page, ['{1,2} {2,3} {3,4} {4,5} {}']);
    await openFromShelf(page, 'set family');
    await expect(sets).toHaveValue('5');
  });

  test('of a class list, to a reload', async ({ page }) => {
    await visit(page, '#/exercises');
    await button(page, 'Print…').click();
    await page.getByRole('textbox', { name: 'Class list' }).fill('Ada Lovelace\nAlan Turing');
    await reload(page);
    await openFromShelf(page, 'Ada Lovelace');
    await expect(page.getByRole('textbox', { name: 'Class list' })).toHaveValue('Ada Lovelace\nAlan Turing');
  });

  test('in the offline file', async ({ page }) => {
    await visit(page, `file://${process.cwd()}/dist/site/evil-hangman-lab.html#/graph`);
    await button(page, 'Vertex').click();
    await openCatalogueGraph(page, 'Cube');
    await reload(page);
    await expectDrawingKept(page);
  });
});

test('a formula that was pasted over, and a game that was cleared, come back from My work', async ({
  page,
}) => {
  await visit(page, '#/sat/edit');
  const file = { name: 'week3.txt', mimeType: 'text/plain', buffer: Buffer.from('p or q\nnot p') };
  await page.getByLabel('Open a file').setInputFiles(file);
  const box = page.getByRole('textbox');
  await expect(box).toHaveValue('p or q\nnot p');
  await box.fill('rain or sun');
  await button(page, 'My work').click();
  await button(page, '1 earlier state of week3.txt').click();
  await expect(page.getByText('the original')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Open').click();
  await expect(box).toHaveValue('p or q\nnot p');

  await follow(page, '#/mirror');
  await clickVertex(page, 'a', 'b');
  await expect(page.getByText('2 of 3 misses')).toBeVisible();
  await goToStage(page, 'Graph');
  await openCatalogueGraph(page, 'Cube');
  await button(page, 'My work').click();
  await expect(page.getByText('has not promised to keep your work')).toBeVisible();
  await page.getByText('that a change cleared').click();
  await button(
    shelfOf(page).getByRole('listitem').filter({ hasText: 'a game of 2 guesses' }),
    /^Open/,
  ).click();
  await goToStage(page, 'Mirror');
  await expect(page.getByText('2 of 3 misses')).toBeVisible();
});

test('examples and links that were only looked at are not shelved', async ({ page }) => {
  await visit(page, linkTo(3));
  await openCatalogueGraph(page, 'Cube');
  await button(page, 'Generate').click();
  await button(page, 'Draw it').click();
  await goToStage(page, 'Mirror');
  await clickVertex(page, 'a');
  await reload(page);
  await expectShelf(page, []);
});

test('the article takes a graph from the shelf', async ({ page }) => {
  await draw(page);
  await button(page, 'Make it cubic').click();
  await openCatalogueGraph(page, 'Cube');
  await visit(page, '#/read');
  const choice = page.getByLabel('One graph runs through');
  await choice.selectOption('My graph');
  await expect(choice.locator('option:checked')).toHaveText('Your own graph');
  await choice.selectOption('Petersen');
  await expectShelf(page, ['12 vertices']);
});

test('work is renamed, exported, deleted and imported again', async ({ page }) => {
  await draw(page);
  await button(page, 'My work').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Week 3');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export all').click()]);
  await expectAccessible(page);
  await button(page, 'Delete <b>Week 3').click();
  await button(page, 'Close').click();
  await openCatalogueGraph(page, 'Cube');
  await reload(page);
  await expectShelf(page, []);
  await button(page, 'My work').click();
  await page.getByLabel('Import a shelf').setInputFiles(await file.path());
  await expect(page.getByText('Added 1 new piece')).toBeVisible();
  await expectDrawingKept(page);
});

test('a dictionary too large for local storage survives a reload', async ({ page }) => {
  const word = (i) =>
    [...i.toString(26).padStart(40, '0')].map((d) => String.fromCharCode(97 + parseInt(d, 26)));
  await visit(page, '#/counterexamples');
  await page.getByText(/^Options/).click();
  await importWords(page, Array.from({ length: 130_000 }, (_, i) => word(i).join('')).join('\n'));
  await expectShelf(page, ['130,000 words']);
  await reload(page);
  await expect(chosenList(page)).toHaveText('course.txt');
});

for (const [error, says] of [
  ['QuotaExceededError', 'storage is full'],
  ['SecurityError', 'refuses to store'],
])
  test(`a ${error} is said at once, and the file is offered`, async ({ page }) => {
    await page.addInitScript((name) => {
      const [owner, method] = name === 'SecurityError' ? [IDBFactory, 'open'] : [IDBObjectStore, 'put'];
      owner.prototype[method] = () => {
        throw new DOMException('', name);
      };
    }, error);
    await draw(page);
    await expect(page.getByRole('alert')).toContainText(says);
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save my work as a file').click(),
    ]);
    expect(JSON.parse(readFileSync(await file.path(), 'utf8')).entries[0].content.labels).toHaveLength(11);
  });

test('the first release’s drafts and displaced work are carried over, once', async ({ page }) => {
  const { state } = frozen('counterexamples').file;
  const typed = (text) => ({
    ...state,
    tab: 'find',
    counterexample: { ...state.counterexample, text, duel: { guesses: [], step: 1 } },
  });
  const left = {
    counterexamples: typed('form from quiz'),
    'counterexamples/displaced': typed('cat cot cut'),
  };
  await page.addInitScript((drafts) => {
    for (const [name, state] of Object.entries(drafts))
      localStorage.setItem(`evil-hangman-lab/1/${name}`, JSON.stringify({ state }));
  }, left);
  await visit(page, '#/counterexamples');
  const box = page.getByRole('textbox', { name: 'Words' });
  await expect(box).toHaveValue('form from quiz');
  await button(page, 'My work').click();
  await page.getByText('that a change cleared').click();
  await button(page, 'Open Counterexamples, before a link').click();
  await expect(box).toHaveValue('cat cot cut');
  await button(page, 'My work').click();
  const entry = shelfOf(page).getByRole('listitem').filter({ hasText: 'form from quiz' });
  await button(entry, /^Delete/).click();
  await reload(page);
  await button(page, 'My work').click();
  await expect(shelfOf(page).getByText('cat cot cut')).toBeVisible();
  await expect(entry).toHaveCount(0);
});
