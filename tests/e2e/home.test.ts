import { readFileSync } from 'node:fs';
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

test('the game does not wait for the mirror, which then loads unasked and needs no network', async ({
  page,
  context,
}) => {
  const scripts = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const OF_THE_MIRROR = ['KaTeX parse error', 'Vertices undominated', 'Both sides play perfectly'];
  await page.route('**/*.js', async (route) => {
    const script = readFileSync(`dist/site${new URL(route.request().url()).pathname}`, 'utf8');
    scripts.push(script);
    if (OF_THE_MIRROR.some((text) => script.includes(text))) await released;
    await route.continue();
  });
  await visit(page, '');
  await button(game(page), 'Guess e').click();
  await expect(game(page)).toContainText('No, the word has no e');
  await expect(page.getByText('0 of 3 misses')).toHaveCount(0);

  release();
  await expect(page.getByText('0 of 3 misses')).toBeAttached();
  // The whole word list, Cytoscape, the Markdown reader, CodeMirror and QuickJS.
  for (const text of ['ardvark', 'cytoscape_container', 'markedjs', 'cm-scroller', 'QTS_NewRuntime'])
    expect(scripts.join().includes(text), text).toBe(false);
  expect(scripts.length).toBeLessThan(20);

  await context.setOffline(true);
  await clickVertex(page, 'a');
  await expect(page.getByText('1 of 3 misses')).toBeVisible();
});

test('a link to a game on the home page’s mirror opens at the mirror', async ({ page, context }) => {
  await visit(page, '');
  await clickVertex(page, 'a');
  const other = await context.newPage();
  await visit(other, await savedAddress(page));
  await expect(other.getByText('1 of 3 misses')).toBeInViewport();

  // With no link, the game comes back from storage.
  await visit(page, '#/');
  await expect(page.getByText('1 of 3 misses')).toBeAttached();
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
