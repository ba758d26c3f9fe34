import { text } from 'node:stream/consumers';
import { button, expect, expectAccessible, goByMenu, heading, reload, test, visit } from './fixtures.ts';

test('the problem set shows solutions only when asked, and its link and files follow', async ({ page }) => {
  async function save(format) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
    return [file.suggestedFilename(), await text(await file.createReadStream())];
  }
  const solutions = page.getByText('Solution', { exact: true });

  await visit(page, '#/index');
  await goByMenu(page, 'Teach', 'Problem set');
  await expect(heading(page, '3. Find the flaw')).toBeVisible();
  await expect(solutions).toHaveCount(0);
  expect(await save('LaTeX')).toEqual(['problem-set.tex', expect.not.stringContaining('Solution')]);

  await button(page, 'With solutions').click();
  await expect(solutions).toHaveCount(8);
  await expectAccessible(page);
  expect(await save('Markdown')).toEqual([
    'problem-set-with-solutions.md',
    expect.stringContaining('> Marking:'),
  ]);

  await reload(page);
  await expect(heading(page, '3. Find the flaw')).toBeVisible();
  await expect(solutions).toHaveCount(0);
});
