import {
  button,
  clickVertex,
  expect,
  expectAccessible,
  expectFits,
  expectValue,
  goToStage,
  heading,
  openCatalogueGraph,
  savedAddress,
  settled,
  test,
  vertices,
  visit,
  wordsLeft,
} from './fixtures.ts';

const field = (page) => page.getByRole('textbox', { name: 'One clause on each line' });
const clauses = (page) => page.getByRole('list', { name: 'Clauses' }).getByRole('listitem');

test('guessing a model strikes out the clauses and forces a hit, and a link keeps the game', async ({
  page,
  visitAsStranger,
}) => {
  await visit(page, '#/sat/edit');
  await field(page).fill('(a | b) & !a');
  await goToStage(page, 'Mirror');
  await button(page, 'Make a false').click();
  await expect(clauses(page).filter({ hasText: 'struck out' })).toHaveCount(1);
  await button(page, 'Make b true').click();
  await expect(page.getByText('are a model')).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);

  const other = await visitAsStranger(await savedAddress(page));
  await expect(other.getByText('are a model')).toBeVisible();
});

test('a bad file leaves the formula alone, and a good one puts it on the shelf', async ({ page }) => {
  const open = (text) =>
    page
      .locator('main input[type=file]')
      .setInputFiles({ name: 'a.cnf', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await visit(page, '#/sat/edit');
  await field(page).fill('rain or sun');
  await open('p cnf 1 1\n2 0\n');
  await expect(page.getByText('the literal 2 is out of range')).toBeVisible();
  await expect(field(page)).toHaveValue('rain or sun');
  await open('p cnf 1 2\n1 0\n-1 0\n%\n0\n');
  await expect(page.getByText('It is kept in My work as “My formula”')).toBeVisible();
  await goToStage(page, 'Mirror');
  await button(page, 'Make x1 true').click();
  await expect(heading(page, 'The setter wins on miss 1')).toBeVisible();
});

test('a graph goes from three letters to two, and a miss covers its edges', async ({ page }) => {
  await visit(page, '#/vertex-cover/edit');
  await openCatalogueGraph(page, 'K4');
  await goToStage(page, 'Encode');
  await button(page, 'Skip to the words').click();
  await expectValue(page, 'W = 2');
  await button(page, 'Do it with two letters →').click();
  await expect(heading(page, 'Which end comes first?')).toBeVisible();
  await goToStage(page, 'Mirror');
  await expect(vertices(page)).toHaveCount(8);
  await clickVertex(page, 'a');
  await expect(page.getByText('It newly covers 3 edges')).toBeVisible();
  expect(await wordsLeft(page)).toHaveLength(9);
  await expectFits(page);
  await expectAccessible(page);
});

test('the article’s formula loses its model with one more clause, and embeds alone', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '#/read');
  const figure = page.getByRole('figure').filter({ hasText: 'Figure 3b' });
  await expect(figure).toContainText('are a model');
  await figure.getByRole('checkbox').check();
  await button(figure, 'Copy embed code').click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain('<iframe');
  const code = await copied();
  const course = await context.newPage();
  await course.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body: code }));
  await course.goto('course.html');
  await expect(course.frameLocator('iframe').getByRole('figure')).toContainText('it can force 3 misses');
});

test('the two slides on SAT can be read from the back row, and lead to the mirror', async ({ page }) => {
  await visit(page, '#/lecture');
  await button(page, 'Slides').click();
  await button(page, '75 minutes').click();
  await page.getByRole('dialog').getByRole('button', { name: 'The same idea on a formula' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  for (let step = 0; step < 9; step++) {
    if (step > 0) await page.keyboard.press('PageDown');
    await settled(page);
    const sizes = await page
      .locator('.lecture .slide')
      .first()
      .locator('p, span:not(.offscreen, .vlist-s), bdi, td')
      .evaluateAll((all) => all.map((element) => parseFloat(getComputedStyle(element).fontSize)));
    expect(sizes).not.toEqual([]);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(20);
    if (step === 4) await expectAccessible(page);
  }
  await expect(page.getByText('One model proves a no')).toBeVisible();
  await button(page, 'Explore this').click();
  await expect(clauses(page)).toHaveCount(5);
  await expect(page.getByRole('link', { name: /Slide \d+/ })).toBeVisible();
});
