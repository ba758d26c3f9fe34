import {
  button,
  clickVertex,
  expect,
  expectAccessible,
  expectFits,
  expectValue,
  goToStage,
  heading,
  test,
  vertex,
  visit,
  wordsLeft,
} from './fixtures.ts';

/** Whether d vertices dominate, and then whether the setter forces d misses. */
const verdicts = (page) => page.getByRole('group', { name: 'Verdicts' }).getByText(/^(Yes|No)$/);
const failing = (page) => page.getByRole('listitem').filter({ hasText: 'fails here' });

test('the arrow key reads the whole proof, and every line fits the screen', async ({ page }) => {
  await visit(page, '#/proof');
  await expect(page.getByText('The upper a is joined to the lower b, e and f.')).toBeVisible();
  while (!(await page.getByText('the graph’s yes has become the setter’s no').isVisible())) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText('In the picture.')).toBeInViewport();
    await expectFits(page);
  }
  await expect(heading(page, /^Cheating perfectly is coNP-hard/)).toBeVisible();
});

test('the proof answers the reader', async ({ page }) => {
  await visit(page, '#/proof');

  await test.step('the reader’s own guesses leave a word, and the two verdicts are opposite', async () => {
    await button(page, 'Setter wins').click();
    await clickVertex(page, 'e', 'b');
    await expect(page.getByText('the guesses e and b leave f undominated')).toBeVisible();
    await expect(vertex(page, 'f')).toHaveAccessibleName(/its word survives/);

    await button(page, 'So it is hard').click();
    await expect(verdicts(page)).toHaveText(['Yes', 'No']);
    await expectValue(page, '\\gamma = 3');
    await expectValue(page, 'W = 2');
    await page.getByRole('slider', { name: 'd', exact: true }).fill('2');
    await expect(verdicts(page)).toHaveText(['No', 'Yes']);
    await page.getByRole('slider', { name: 'd', exact: true }).fill('3');
  });

  await test.step('breaking the encoding turns one line red', async () => {
    await button(page, 'Guesser wins').click();
    await button(page, 'Break the encoding').click();
    await expect(failing(page)).toHaveText(
      /The first hit leaves just one word.*This encoding is not proper/s,
    );
    await expectAccessible(page);
    await button(page, 'Use a proper encoding').click();
    await expect(failing(page)).toHaveCount(0);
  });
});

test('the improper K3,3 encoding makes the mirror fail, and both verdicts yes', async ({ page }) => {
  await visit(page, '#/encode');
  await button(page, 'K3,3 breaks the proof').click();
  await expect(page.getByText('this encoding breaks the proof')).toBeVisible();
  await goToStage(page, 'Mirror');
  await clickVertex(page, 'a', 'd');
  await expect(heading(page, 'Hit, but the mirror fails')).toBeVisible();
  expect(await wordsLeft(page)).toEqual(['bdef', 'cdef']);

  await goToStage(page, 'Proof');
  await button(page, 'So it is hard').click();
  await expect(verdicts(page)).toHaveText(['Yes', 'Yes']);
  await expect(failing(page)).toHaveText(/Turn the graph into a proper encoding/);
  await button(page, 'Use a proper encoding').click();
  await expect(verdicts(page)).toHaveText(['Yes', 'No']);
});
