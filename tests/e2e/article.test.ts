import {
  button,
  centreOf,
  expect,
  expectAccessibleOnBothScreens,
  heading,
  PHONE,
  reload,
  PROJECTOR,
  savedAddress,
  settled,
  test,
  vertex,
  vertices,
  visit,
  wordsLeft,
} from './fixtures.ts';

const section = (page, title) => page.getByRole('region', { name: title });
const caption = (page, title) =>
  section(page, title)
    .getByText(/^Figure/)
    .filter({ visible: true })
    .locator('..');
const graphChoice = (page) => page.getByRole('combobox', { name: 'One graph runs through' });

async function pick(within, label) {
  const { x, y } = await centreOf(vertex(within, label));
  await within.page().mouse.click(x, y);
}

/** Copies a figure's embed code into a course page, and returns the frame. */
async function embedded(within) {
  const context = within.page().context();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(within, 'Copy embed code').click();
  const clipboard = () => within.page().evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toContain('<iframe');
  const code = await clipboard();
  const course = await context.newPage();
  await course.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body: code }));
  await course.goto('course.html');
  return course.frameLocator('iframe');
}

async function expectAllDrawn(page) {
  await expect(page.locator('figure')).toHaveCount(13);
  await expect(page.locator('[aria-label^="The proof of"]')).toHaveCount(5);
}

const topOf = (locator) => locator.evaluate((element) => Math.round(element.getBoundingClientRect().top));

test.beforeEach(async ({ page }) => {
  await visit(page, '#/read');
  await expect(page.getByText('Check yourself.')).toHaveCount(12);
  await expectAllDrawn(page);
});

test('each section has its figures, and the page suits a projector, a phone and paper', async ({ page }) => {
  test.slow();
  for (const each of await page.getByRole('article').getByRole('region').all()) {
    const figures = (await each.getAttribute('aria-labelledby')) === 'decision-problem' ? 2 : 1;
    await expect(each.getByRole('figure')).toHaveCount(figures);
    await expect(button(each, 'Copy embed code')).toHaveCount(figures);
  }
  await expectAccessibleOnBothScreens(page, () =>
    expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0),
  );
  // On paper there are pictures and answers, and no canvas or control.
  await page.emulateMedia({ media: 'print' });
  const article = page.getByRole('article');
  await expect(heading(page, 'Answers')).toBeVisible();
  await expect(article.locator('canvas, input, select, summary, a').filter({ visible: true })).toHaveCount(0);
  // The only buttons left are the numbered lines themselves.
  await expect(article.getByRole('button').filter({ hasNotText: /^\s*\d/ })).toHaveCount(0);
  await expect(section(page, 'Three matchings').getByRole('img', { name: 'The graph' })).toHaveCount(3);
  await expect(article.getByRole('list').last().getByRole('listitem')).toHaveCount(12);
  await expect(article.getByRole('list').last()).toContainText('Only Lemma 10 needs');
});

test('another graph reaches the captions, the answers, the link and the embed code', async ({
  page,
  visitAsStranger,
}) => {
  await expect(caption(page, 'Dominating sets')).toContainText('dominate all 10 vertices');
  await graphChoice(page).selectOption('Cube');
  await expect(caption(page, 'Dominating sets')).toContainText('dominate all 8 vertices');
  const answer = section(page, 'Both directions').getByText('Only Lemma 10 needs');
  await expect(answer).toBeHidden();
  await section(page, 'Both directions').getByText('Show the answer').click();
  await expect(answer).toBeVisible();
  await expect(answer).toContainText('So W=1');

  const other = await visitAsStranger(await savedAddress(page));
  await expect(graphChoice(other)).toHaveValue('Cube');
  await graphChoice(other).selectOption('K4');
  await expect(caption(other, 'The mirror')).toContainText('after 0 misses');
  await other.close();

  // The embed code shows one figure alone, as the reader left it.
  const frame = await embedded(section(page, 'Dominating sets'));
  await expect(frame.getByRole('figure')).toContainText('dominate all 8 vertices');
  await expect(frame.getByText('Put guards on')).toBeHidden();
  await expect(frame.getByRole('banner')).toHaveCount(0);
});

test('the editor’s graph is taken only while it is cubic', async ({ page }) => {
  await graphChoice(page).selectOption('Cube');
  await graphChoice(page).selectOption('The graph in the editor');
  await expect(graphChoice(page)).toHaveValue('Petersen');
  await visit(page, '#/graph');
  await expect(vertices(page)).toHaveCount(10);
  await vertex(page, 'a').press('Enter');
  await page.keyboard.press('Delete');
  await expect(vertices(page)).toHaveCount(9);
  await visit(page, '#/read');
  await graphChoice(page).selectOption('The graph in the editor');
  await expect(page.getByRole('alert')).toContainText('needs a 3-regular graph');
  await expect(graphChoice(page)).toHaveValue('Petersen');
});

test('the picture stays in view and follows the lines, and a broken encoding fails one line', async ({
  page,
}) => {
  const both = section(page, 'Both directions');
  for (const viewport of [PHONE, PROJECTOR]) {
    await page.setViewportSize(viewport);
    await settled(page);
    for (const lemma of ['Lemma 11', 'Lemma 10']) {
      const line = both
        .getByRole('list', { name: `The proof of ${lemma}` })
        .getByRole('listitem')
        .nth(1);
      await line.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - innerHeight * 0.35));
      await expect(caption(page, 'Both directions')).toContainText(`of ${lemma}`);
      await expect(both.getByRole('group', { name: 'The graph' })).toBeInViewport({ ratio: 0.5 });
      expect((await vertex(both, 'a').boundingBox()).width).toBeGreaterThan(18);
    }
  }

  await button(page, 'Break the encoding').click();
  const failing = page.getByRole('listitem').filter({ hasText: 'fails here' });
  await expect(failing).toContainText('The first hit leaves just one word');
  await expect(failing).toBeInViewport();
});

test('a reload keeps the reading place, and an embedded proof opens at line 1 and leads back', async ({
  page,
  visitAsStranger,
}) => {
  await page.setViewportSize(PHONE);
  const line = section(page, 'Both directions').getByRole('list', { name: 'The proof of Lemma 11' });
  await line.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 400));
  await expect(caption(page, 'Both directions')).toContainText('of Lemma 11');
  await savedAddress(page);
  const before = await topOf(line);
  await reload(page);
  await expectAllDrawn(page);
  expect(Math.abs((await topOf(line)) - before)).toBeLessThan(5);

  const frame = await embedded(section(page, 'Both directions'));
  await expect(frame.getByRole('figure')).toContainText('Line 1 of Lemma 10');
  await expect(frame.getByText('In the picture.').filter({ visible: true })).toHaveCount(1);
  await expect(frame.getByRole('link')).toHaveCount(1);
  const reader = await visitAsStranger(await frame.getByRole('link').getAttribute('href'));
  await expectAllDrawn(reader);
  const figure = section(reader, 'Both directions').getByRole('figure');
  await expect(figure).toBeFocused();
  expect(Math.abs(await topOf(figure))).toBeLessThan(25);
});

test('printing from the browser’s menu is whole, even before the figures have been drawn', async ({
  page,
}) => {
  // With no frames, nothing below the first screen is ever drawn.
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await page.reload();
  await expect(heading(page, '12 Few misses and short words are easy')).toBeAttached();
  await expect(section(page, 'The mirror').getByRole('figure')).toHaveCount(0);
  const counts = await page.evaluate(() => {
    dispatchEvent(new Event('beforeprint'));
    return ['figure', '.printed .parts > :not(.words, .card) > svg', '.answers li'].map(
      (selector) => document.querySelectorAll(selector).length,
    );
  });
  expect(counts).toEqual([13, 12, 12]);
});

test('the mirror’s game goes on in its full page', async ({ page }) => {
  const mirror = section(page, 'The mirror');
  await button(mirror, 'Start again').click();
  await pick(mirror, 'b');
  await expect(caption(page, 'The mirror')).toContainText('The miss on b leaves d, e, f, h, i and j');
  const left = await wordsLeft(mirror);
  expect(left).toHaveLength(6);
  await mirror.getByRole('link', { name: 'Open the full page' }).click();
  await expect(page.getByRole('navigation', { name: 'Stages' })).toBeVisible();
  await expect.poll(() => wordsLeft(page)).toEqual(left);
});
