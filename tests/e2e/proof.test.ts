import { button, clickVertex, expect, expectValue, goToStage, heading, test, vertex } from './fixtures.ts';

/** Whether d vertices dominate, and then whether the setter forces d misses. */
const verdicts = (page) => page.getByRole('group', { name: 'Verdicts' }).getByText(/^(Yes|No)$/);

test('the two verdicts flip in opposite senses, each with its witness', async ({ page }) => {
  await page.goto('#/proof');
  await expect(verdicts(page)).toHaveText(['Yes', 'No']);
  await expectValue(page, '\\gamma = 3');
  await expectValue(page, 'W = 2');
  await expect(button(page, 'Next')).toBeEnabled();
  await page.getByRole('slider', { name: 'Turn' }).press('End');
  await expect(heading(page, 'The guesser wins, with 2 misses')).toBeVisible();

  await page.getByRole('slider', { name: 'd', exact: true }).fill('2');
  await expect(verdicts(page)).toHaveText(['No', 'Yes']);
  await clickVertex(page, 'a', 'b');
  await expect(vertex(page, 'd')).toHaveAccessibleName(/its word survives/);
});

test('the improper K3,3 encoding makes both verdicts yes', async ({ page }) => {
  await page.goto('#/encode');
  await button(page, 'K3,3 breaks the proof').click();
  await expect(page.getByText('this encoding breaks the proof')).toBeVisible();
  await goToStage(page, 'Proof');
  await expect(verdicts(page)).toHaveText(['Yes', 'Yes']);
  await expect(page.getByText('Lemma 10 fails')).toBeVisible();
  await button(page, 'Use a proper one').click();
  await expect(verdicts(page)).toHaveText(['Yes', 'No']);
});
