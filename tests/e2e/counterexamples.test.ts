import { button, expect, heading, test } from './fixtures.ts';

const words = (page) => page.getByRole('textbox', { name: 'Words' });
const sum = (page) => page.getByRole('status').filter({ hasText: 'gap' });

test.beforeEach(({ page }) => page.goto('#/counterexamples'));

test('editing the words updates both values, and shows where greedy goes wrong', async ({ page }) => {
  await expect(sum(page)).toContainText('3 gap');
  await words(page).fill('FORM, From, quiz');
  await expect(sum(page)).toHaveText(/1 optimal −\s+0 greedy\s+=\s+1 gap/);
  await button(page, /^guess \d+$/).click();
  await expect(heading(page, /greedy goes wrong/)).toBeVisible();
  await page.getByRole('slider', { name: 'Guess' }).press('End');
  await expect(heading(page, /Greedy forced 0 misses, optimal forced 1/)).toBeVisible();
  await words(page).fill('form from');
  await expect(sum(page)).toContainText('0 gap');
});

test('a half-typed word is named, and no value is shown for it', async ({ page }) => {
  await words(page).fill('form from qui');
  await expect(page.getByRole('alert')).toContainText('Lengths 3 and 4');
  await expect(sum(page)).not.toContainText(/\d/);
});

test('a search finds real words with the gap, which open against greedy', async ({ page }) => {
  await expect(sum(page)).toContainText('3 gap');
  await button(page.getByRole('region', { name: 'Find' }), 'Find').click();
  await expect(sum(page)).toContainText('2 gap');
  const count = (await words(page).inputValue()).split(' ').length;
  await button(page, 'Play it').click();
  await expect(page.getByText('The greedy setter has chosen no word')).toBeVisible();
  await expect(page.getByText(`${count} words left`, { exact: true })).toBeVisible();
});

test('a gap that cannot exist is told from a search that gave up', async ({ page }) => {
  await button(page, 'Made-up words').click();
  await page.getByRole('textbox', { name: 'Alphabet' }).fill('ab');
  await page.getByLabel('Gap', { exact: true }).fill('3');
  await button(page.getByRole('region', { name: 'Find' }), 'Find').click();
  await expect(page.getByRole('alert')).toContainText('None exists.');
});
