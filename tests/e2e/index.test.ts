import { button, expect, expectAccessible, test, visit } from './fixtures.ts';

const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Index' }).getByRole('button', { name: new RegExp(`^${name}`) });

test('a term explains itself where it stands, and in the glossary', async ({ page }) => {
  await visit(page, '');
  await button(page, 'NP-hard').click();
  const meaning = page.getByRole('dialog', { name: 'Meaning' });
  await expect(meaning).toContainText('every problem in NP reduces to it');
  await expect(meaning).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(meaning).toBeHidden();

  await visit(page, '#/index');
  await tab(page, 'Glossary').click();
  await expect(page.getByRole('definition').filter({ hasText: 'Exchange yes and no' })).toBeVisible();
});

// tests/features/pages opens every example. Here one of each kind goes through the real router, and back.
test('the index holds the slips, the links and the table of hardness, and its examples open', async ({
  page,
}) => {
  async function expectExample(name, route, shown) {
    await button(page, `See it: ${name}`).click();
    await expect(page).toHaveURL(new RegExp(`#/${route}`));
    await expect(page.locator('main')).toContainText(shown);
    await page.goBack();
  }

  await visit(page, '#/index');
  await expect(page.getByText('A slip in')).toHaveCount(6);
  for (const route of ['read', 'encodings'])
    await expect(page.locator(`main a[href="#/${route}"]`)).toBeVisible();

  await tab(page, 'Wordle').click();
  await expectExample('Theorem 1', 'wordle', 'Start from Set Cover');
  await expect(page.getByText('A slip in')).toHaveCount(2);
  await expect(page.getByRole('listitem').filter({ hasText: 'Almost Set Cover.' }).first()).toContainText(
    'does not give the words of this reduction, so we made our own',
  );

  await tab(page, 'Hardness').click();
  await expectExample('Evil Hangman, any length', 'sat/proof', 'rule out every model');
  await expect(page.getByRole('row', { name: /^Few misses W/ })).toContainText(
    /leaves this open.*Our own working/s,
  );
  await expectAccessible(page);
});
