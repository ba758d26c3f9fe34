import { text } from 'node:stream/consumers';
import { button, enterNumber, expect, expectFits, heading, test, visit } from './fixtures.ts';

test.beforeEach(({ page }) => visit(page, '#/greedy'));

test('Theorem 1 can be explored', async ({ page }) => {
  await test.step('finds the m that defeats c and b, and downloads its dictionary', async () => {
    await page.getByText('Does greedy always come close?').click();
    await enterNumber(page.getByRole('spinbutton', { name: 'c', exact: true }), 3);
    await enterNumber(page.getByRole('spinbutton', { name: 'b', exact: true }), 7);
    await expect(page.getByText('m = 8 gives 8 > 3 · 0 + 7.')).toBeVisible();
    await button(page, 'Show it').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(download.suggestedFilename()).toBe('greedy-m8.txt');
    const words = (await text(await download.createReadStream())).trim().split('\n');
    expect(new Set(words).size).toBe(17);
  });

  await test.step('greedy takes the bait, and the optimal setter forces m misses', async () => {
    for (const m of [30, 4]) {
      await page.getByRole('slider', { name: 'm', exact: true }).fill(`${m}`);
      await expect(page.getByText(`${2 * m + 1} words of length`)).toBeVisible();
      await expect(heading(page, /greedy goes wrong$/)).toBeVisible();
      await page.getByRole('slider', { name: 'Turn' }).press('End');
      await expect(heading(page, `Greedy forced 0 misses, optimal forced ${m}`)).toBeVisible();
      await expectFits(page);
    }
  });
});

test('the proof names a word that survives the reader’s own guesses', async ({ page }) => {
  await button(page, 'Prove it').click();
  await button(page, /Yet any/).click();
  await button(page.getByRole('group', { name: 'Guesses' }), 'g').click();
  await expect(page.getByText(/The guesses d, e, f and g leave abbc/)).toBeVisible();

  await test.step('three columns of words fit their card', async () => {
    await page.getByRole('slider', { name: 'm', exact: true }).fill('6');
    const words = page.getByRole('list', { name: 'Dictionary' }).getByRole('listitem');
    await expect(words).toHaveCount(13);
    for (const word of [words.first(), words.last()]) await expect(word).toBeInViewport({ ratio: 1 });
  });
});
