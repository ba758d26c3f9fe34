import {
  button,
  clickVertex,
  expect,
  expectAccessible,
  expectAccessibleOnBothScreens,
  heading,
  savedAddress,
  settled,
  test,
  visit,
} from './fixtures.ts';

async function expectNoSidewaysScroll(page) {
  await settled(page);
  expect(await page.locator('html').evaluate((root) => root.scrollWidth)).toBe(page.viewportSize().width);
}

const game = (page) => page.getByRole('group', { name: 'A game of Hangman' });

test('the first screen is a game that cheats and then shows how, and typing leaves the mirror alone', async ({
  page,
}) => {
  await visit(page, '');
  await expect(game(page)).toBeInViewport({ ratio: 1 });
  await page.keyboard.type('eaoiustrnlbcdfg');
  await expect(game(page)).toContainText('You lose. The word was');
  await button(page, 'See how it cheated').click();
  await expect(game(page).getByRole('cell', { name: 'No', exact: true })).toHaveCount(6);
  await expect(page.getByText('0 of 3 misses')).toBeAttached();
  await expectAccessibleOnBothScreens(page, expectNoSidewaysScroll);
  await button(page, 'Play again').click();
  await expect(button(game(page), 'Guess a')).toBeFocused();
});

test('a link to a game on the home page’s mirror opens at the mirror', async ({ page, context }) => {
  await visit(page, '');
  await clickVertex(page, 'a');
  const other = await context.newPage();
  await visit(other, await savedAddress(page));
  await expect(other.getByText('1 of 3 misses')).toBeInViewport();
});

test('the menus work by keyboard, and show where you are', async ({ page }) => {
  await visit(page, '#/index');
  const explore = button(page, /^Explore/);
  await explore.press('Enter');
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(heading(page, 'Encode')).toBeAttached();
  await expect(explore).toHaveAttribute('aria-expanded', 'false');
  await explore.press('Space');
  await expect(page.locator('header [aria-current=page]')).toContainText('Encode');
  await page.keyboard.press('Escape');
  await expect(explore).toHaveAttribute('aria-expanded', 'false');
});
