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
  reload,
  test,
  visit,
  wordsLeft,
} from './fixtures.ts';

test('a grid is encoded as it is, and its link opens the same game', async ({ page, visitAsStranger }) => {
  await visit(page, '#/graph');
  await openCatalogueGraph(page, 'Grid');
  await expect(button(page, 'Make it cubic')).toBeVisible();
  await button(page, 'Encode it as it is').click();
  await expect(page.getByText('the project’s own working')).toBeVisible();
  await button(page, 'Skip to the words').click();
  await expectValue(page, 'W = 2');
  await expectFits(page);

  await goToStage(page, 'Mirror');
  await clickVertex(page, 'e');
  await expect(heading(page, 'Miss: e joins the set')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Share or save').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const visitor = await visitAsStranger(link);
  await expect.poll(async () => (await wordsLeft(visitor)).map((word) => word[0])).toEqual([...'acgi']);
  await goToStage(visitor, 'Proof');
  await visitor.getByText('So it is hard').click();
  await expectValue(visitor, '\\gamma = 3');
});

test('typed sets survive a bad line and an example, and go through the stages', async ({ page }) => {
  await visit(page, '#/graph');
  await page.getByLabel('Problem').selectOption('Hitting Set');
  const field = page.getByLabel('One set on each line');
  await field.fill('p q\nq r\ns');
  await field.fill('p q\nq r\ns\n{}');
  await expect(page.getByText('Line 4: this set is empty')).toBeVisible();
  await expect(heading(page, '3 sets, made of 4 elements')).toBeVisible();
  await expect(button(page, 'Encode it →')).toBeDisabled();
  await expectAccessible(page);
  // A later stage leads back to the text, and does not answer for the sets before the bad line.
  await page.evaluate(() => (location.hash = '#/hitting-set/mirror'));
  await expect(page).toHaveURL(/hitting-set\/edit/);
  await expect(field).toHaveValue('p q\nq r\ns\n{}');

  await page.getByLabel('Examples').selectOption('The Fano plane');
  await button(page, 'Take a list of sets from My work').click();
  await page.getByRole('dialog').getByRole('button', { name: 'My list of sets' }).click();
  await expect(field).toHaveValue('p q\nq r\ns\n{}');
  await field.fill('p q\nq r\ns');
  await button(page, 'Share or save').click();
  await expect(button(page, 'Copy embed code')).toBeVisible();
  await button(page, 'Close').click();

  await goToStage(page, 'Mirror');
  await expect(page.getByText('The setter wins at 2 misses')).toBeVisible();
  await page.keyboard.press('q');
  await expect.poll(() => wordsLeft(page)).toEqual(['s#3']);
  await reload(page);
  await expect(heading(page, 'Miss: q is chosen')).toBeVisible();

  await button(page, 'Export').click();
  const figure = page.getByRole('dialog').getByRole('region', { name: 'Graph', exact: true });
  await expect(figure.getByRole('option')).toHaveText(['SVG', 'PNG', 'TikZ']);
});
